import { answer, api } from "../../api/http";
import { useResource } from "../../api/resource";
import type { Piece, Ruleset, UnitName } from "./types";

export const HUB = "/ardoise";
export const duelAddress = (duelId: string) => `${HUB}/duels/${duelId}`;

/** The numbers that a new run would be played with. */
export function useRules() {
  const load = async () => {
    const params = { path: { game: "ardoise" } };
    return (await answer(api.GET("/v1/games/{game}", { params }))).ruleset as Ruleset;
  };
  return useResource("ardoise", load);
}

export const useCareer = () =>
  useResource("career", () => answer(api.GET("/v1/ardoise/career")), {
    news: ["ardoise"],
    pollMs: () => 30_000,
  });

export function pieceOf(unit: UnitName, level: number, rules: Ruleset): Piece {
  const { rank, atk, hp, growth_atk, growth_hp, reach, power } = rules.units[
    unit
  ] as Ruleset["units"][string];
  const grown = level - 1;
  return {
    unit,
    level,
    rank,
    reach,
    atk: atk + grown * growth_atk,
    hp: hp + grown * growth_hp,
    power: power[grown] ?? 0,
  };
}
