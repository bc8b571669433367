/** The games whose matches this client can open. */
const GAMES = ["filya", "ardoise", "boufbowl"];

/** A match id starts with its game's name. */
const gameOf = (matchId: string) => matchId.split("-")[0] ?? "";

export const isMatchId = (text: string) => GAMES.includes(gameOf(text));

export const matchAddress = (matchId: string) => `/${gameOf(matchId)}/matches/${matchId}`;

export const replayAddress = (matchId: string) => `${matchAddress(matchId)}/replay`;
