import { percent } from "../../../../i18n/format";
import { place } from "../../names";
import type { Champion, Order, Settings, View } from "../../types";
import { campaignWords } from "../words";
import { optionsOf } from "./draft";

export function chance(level: number, against: number, { duel_odds }: Settings): number {
  const ways = duel_odds ** (level - against);
  return ways / (ways + 1);
}

/** Where an action takes its hero, as far as the view knows. */
export function goalOf(view: View, { territory, target }: Order): number | undefined {
  return (
    territory ?? [...view.enemies, ...view.heroes].find(({ name }) => name === target)?.territory
  );
}

/** What a touch of the map can order. To walk onto a native is to attack it, so that is left out. */
export const marchesOf = (hero: Champion) =>
  optionsOf(hero).filter(
    ({ verb, territory }) =>
      verb === "attack" ||
      verb === "hunt" ||
      (verb === "move" && !hero.natives.includes(territory ?? -1)),
  );

/** His chance against the native of a territory, with the army that he is buying if he is. */
export function odds(
  view: View,
  hero: Champion,
  buys: boolean,
  territory: number | null | undefined,
): string {
  const { settings } = view;
  const level = Math.max(
    0,
    hero.army + Number(buys) - (hero.weak_turns ? settings.defeat_penalty : 0),
  );
  const native = view.territories.find(({ number }) => number === territory)?.native ?? 0;
  return percent(chance(level, native, settings));
}

/** An order in words, without its hero. */
export function orderText({ verb, territory, target, level }: Order): string {
  const what = target ?? (territory == null ? String(level) : place(territory));
  return campaignWords().orders.verbs[verb](what);
}
