import { answer, api } from "../api/http";
import { useResource } from "../api/resource";

/** The modes and the numbers that a new match would be played with. */
export function useServedGame<Ruleset>(game: string) {
  const load = async () => {
    const served = await answer(api.GET("/v1/games/{game}", { params: { path: { game } } }));
    return { modes: served.modes, rules: served.ruleset as Ruleset };
  };
  return useResource(game, load, { pollMs: () => 30_000 });
}

export const useMode = (game: string, mode: string) =>
  useServedGame(game).data?.modes.find(({ name }) => name === mode);
