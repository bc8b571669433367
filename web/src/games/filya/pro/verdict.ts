import { cardName } from "../cards/CardFace";
import { seatName } from "../table/announce";
import type { Scene } from "../table/scene";
import type { Breach } from "../types";
import { proWords } from "./words";

/** How a call-out was judged. With no breach, it was false. */
export function verdictOf(
  scene: Scene,
  accuser: number,
  accused: number,
  breach: Breach | null,
): string {
  const t = proWords();
  const names = [seatName(scene, accuser), seatName(scene, accused)] as const;
  if (!breach) return t.falseCall(...names);
  return `${t.upheld(...names)} ${t.breach(breach.trick, cardName(breach.card), t.rules[breach.rule])}`;
}
