import type { Desk } from "../types";
import { ardoiseWords } from "../words";

/** The tutorial's commentary: one remark for each step of each round. */
export function Coach({ you, round }: { you: Desk; round: number }) {
  const t = ardoiseWords().coach;
  const { phase, question } = you;
  if (
    question ||
    !(phase === "ready" || phase === "shop" || phase === "face_off" || phase === "result")
  )
    return null;
  return (
    <p class="ar-coach" role="status">
      {t[phase][round - 1] ?? t[phase].at(-1)}
    </p>
  );
}
