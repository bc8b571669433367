import { type Card, type Duty, dutyOf, legalCards, suitOf } from "../cards/deck";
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

/** Those of the viewer's playable cards that break the rules of play. */
export function foulsAmong(playable: readonly Card[], scene: Scene): Card[] {
  if (!scene.call_outs) return [];
  const proper = legalCards(scene.hand, scene.taken ? undefined : scene.trick[0], scene.trump);
  return playable.filter((card) => !proper.includes(card));
}
