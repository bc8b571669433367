import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import type { ClassName, Mask, Role, Ruleset, StadiumName } from "./types";

export const GAME = "boufbowl";
export const HUB = "/boufbowl";

export const ROLES: readonly Role[] = ["blocker", "dodger", "runner", "thrower"];
export const MASKS: readonly Mask[] = ["classic", "fighter", "coward"];

const namesIn = (section: object) => Object.keys(section).filter((key) => key !== "fidelity");

export const classesOf = (rules: Ruleset) => namesIn(rules.classes) as ClassName[];
export const stadiumsOf = (rules: Ruleset) => namesIn(rules.stadiums) as StadiumName[];

/** The numbers that a new match would be played with. */
export function useRules() {
  const load = async () => {
    const params = { path: { game: GAME } };
    return (await answer(api.GET("/v1/games/{game}", { params }))).ruleset as Ruleset;
  };
  return useResource(GAME, load);
}
