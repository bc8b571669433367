import { useServedGame } from "../served";
import type { Ruleset } from "./types";

export const GAME = "filya";
export const LOBBY = "/filya";

export const useGame = () => useServedGame<Ruleset>(GAME);
