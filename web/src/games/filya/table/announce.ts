import { cardName } from "../cards/CardFace";
import { nameIn } from "../names";
import { filyaWords } from "../words";
import type { Scene } from "./scene";

export function seatName(scene: Scene, seat: number): string {
  return nameIn(scene.mode, scene.players[seat] ?? { name: "" });
}

export function whoTakes(scene: Scene, winner: number): string {
  const t = filyaWords().table;
  return winner === scene.seat ? t.youTake : t.takes(seatName(scene, winner));
}

/** The last move and whose turn it is, for a screen reader. */
export function announce(scene: Scene): string {
  const t = filyaWords().table;
  const sentences = [];
  const card = scene.trick.at(-1);
  if (card) {
    const seat = (scene.leader + scene.trick.length - 1) % scene.players.length;
    sentences.push(t.played(seatName(scene, seat), cardName(card, scene.trump)));
  }
  if (scene.taken) sentences.push(whoTakes(scene, scene.taken.winner));
  else if (scene.turn !== null && scene.turn === scene.seat) sentences.push(t.yourTurn);
  return sentences.join(". ");
}
