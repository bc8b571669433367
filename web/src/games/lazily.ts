import { withWords } from "../i18n/language";
import { stallOf } from "./registry";
import type { Stall } from "./stall";

/** A part that games may bring to a shared page. Only the games that are shown are fetched. */
export function lazily<T>(partOf: (stall: Stall) => (() => Promise<{ default: T }>) | undefined) {
  const loaded = new Map<string, T>();
  async function fetchPart(game: string) {
    const stall = stallOf(game);
    const load = stall && partOf(stall);
    if (load) loaded.set(game, (await withWords(load())).default);
  }
  return {
    load: (games: string[]) => Promise.all([...new Set(games)].map(fetchPart)),
    of: (game: string) => loaded.get(game),
  };
}
