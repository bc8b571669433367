import { say } from "../i18n/language";
import type { Stall } from "./stall";

/** In the order of the front page. Each is a folder here, with a `stall.ts`. */
const GAMES = ["filya", "ardoise", "boufbowl", "etherlords"];

const found = import.meta.glob<Stall>("./*/stall.ts", { eager: true, import: "default" });

export const stalls = GAMES.map((game) => {
  const stall = found[`./${game}/stall.ts`];
  if (!stall) throw new Error(`games/${game}/stall.ts is missing.`);
  return stall;
});

export const stallOf = (game: string) => stalls.find((stall) => stall.game === game);

/** A game that only the server knows goes by its key. */
export function gameName(game: string): string {
  const stall = stallOf(game);
  return stall ? say(stall.name) : game;
}
