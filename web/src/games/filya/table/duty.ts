import { type Duty, dutyOf, suitOf } from "../cards/deck";
import { filyaWords } from "../words";
import type { Scene } from "./scene";

function duty(scene: Scene): Duty {
  return dutyOf(scene.hand, scene.taken ? undefined : scene.trick[0], scene.trump);
}

/** What the viewer is asked for on his turn, in a few words. */
export function hint(scene: Scene): string {
  const t = filyaWords().duties;
  const owed = duty(scene);
  return owed === "suit" ? t.suit(suitOf(scene.trick[0] ?? "")) : t[owed];
}

/** Why a card outside the legal ones cannot be played, worded as the server's refusal would be. */
export function whyNot(scene: Scene): string {
  const t = filyaWords().refusals;
  const owed = duty(scene);
  if (owed === "suit") return t.MUST_FOLLOW_SUIT({ suit: suitOf(scene.trick[0] ?? "") });
  return owed === "mamka" ? t.MUST_PLAY_MAMKA : t.MUST_PLAY_TRUMP;
}
