import { cardName } from "../cards/CardFace";
import { nameIn } from "../names";
import type { View } from "../types";
import { filyaWords } from "../words";
import type { Scene } from "./scene";

/** Bots that share a table are numbered. */
export function seatName({ mode, players }: View, seat: number): string {
  const name = nameIn(mode, players[seat] ?? { name: "" });
  const bots = [...players.keys()].filter((each) => players[each]?.bot);
  return bots.length > 1 && bots.includes(seat) ? `${name} ${bots.indexOf(seat) + 1}` : name;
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
