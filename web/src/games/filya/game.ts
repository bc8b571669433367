import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import type { Ruleset } from "./types";

export const GAME = "filya";
export const LOBBY = "/filya";

/** The modes and the numbers that a new deal would be played with. */
export function useGame() {
  const load = async () => {
    const game = await answer(api.GET("/v1/games/{game}", { params: { path: { game: GAME } } }));
    return { modes: game.modes, rules: game.ruleset as Ruleset };
  };
  return useResource(GAME, load, { pollMs: () => 30_000 });
}
