/** The games whose matches this client can open. */
const GAMES = ["filya", "ardoise", "boufbowl", "etherlords"];

/** A match id starts with its game's name. */
const gameOf = (matchId: string) => matchId.split("-")[0] ?? "";

export const isMatchId = (text: string) => GAMES.includes(gameOf(text));

export function matchAddress(matchId: string): string {
  const game = gameOf(matchId);
  return `/${game}/${game === "etherlords" ? "campaigns" : "matches"}/${matchId}`;
}

/** A campaign that is over is its own replay. */
export const replayAddress = (matchId: string) =>
  matchAddress(matchId) + (gameOf(matchId) === "etherlords" ? "" : "/replay");
