import type { HeroName, Nation, View } from "../types";
import { etherlordsWords } from "../words";

/** Nobody for a bot. */
export const leaderOf = (view: View, hero: HeroName) =>
  view.people.find(({ heroes }) => heroes.includes(hero));

export const leaderName = (view: View, hero: HeroName) =>
  leaderOf(view, hero)?.name ?? etherlordsWords().bot;

export const ownHeroes = (view: View) => view.people[view.seat ?? -1]?.heroes ?? [];

export function playersOf(view: View, nation: Nation): string {
  const names = view.people.filter((person) => person.nation === nation).map(({ name }) => name);
  return names.join(", ") || etherlordsWords().bot;
}

/** The people who have yet to order, as far as the viewer may know. */
export const awaited = (view: View) => [
  ...new Set(view.waiting.flatMap((hero) => leaderOf(view, hero)?.name ?? [])),
];
