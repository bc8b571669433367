import { stallOf } from "./registry";

/** A match id starts with its game's name. */
const gameOf = (matchId: string) => matchId.split("-")[0] ?? "";

export const isMatchId = (text: string) => Boolean(stallOf(gameOf(text)));

export const matchAddress = (id: string) =>
  stallOf(gameOf(id))?.addresses?.match(id) ?? `/${gameOf(id)}/matches/${id}`;

export const replayAddress = (id: string) =>
  stallOf(gameOf(id))?.addresses?.replay(id) ?? `${matchAddress(id)}/replay`;

/** `place` is a table's id, or a match's. */
export const invitationAddress = (game: string, place: string) =>
  place.startsWith(`${game}-`) ? matchAddress(place) : `/${game}/tables/${place}`;
