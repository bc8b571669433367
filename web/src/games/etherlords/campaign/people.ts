import { nationOf } from "../names";
import type { HeroName, Nation, View } from "../types";
import { etherlordsWords } from "../words";

/** Nobody for a bot. */
export const leaderOf = (view: View, hero: HeroName) =>
  view.people.find(({ heroes }) => heroes.includes(hero));

export const leaderName = (view: View, hero: HeroName) =>
  leaderOf(view, hero)?.name ?? etherlordsWords().bot;

export const ownHeroes = (view: View) => view.people[view.seat ?? -1]?.heroes ?? [];

/** One who has deleted his account keeps his seat, and is listed nowhere. */
export const present = (view: View) => view.people.filter(({ account_id }) => account_id);

export const substitutesOf = (view: View) =>
  present(view).flatMap(({ name, heroes }) => (heroes.length === 0 ? name : []));

/** Those to whom a hero can be handed. */
export const heirsOf = (view: View, hero: HeroName) =>
  present(view).filter(
    ({ nation, heroes }) => !heroes.includes(hero) && (!nation || nation === nationOf(hero)),
  );

/** Who leads its heroes or, once the campaign is over, ever did. */
export function playersOf(view: View, nation: Nation): string {
  const names = present(view)
    .filter((person) => person.nation === nation && (view.ending || person.heroes.length > 0))
    .map(({ name }) => name);
  return names.join(", ") || etherlordsWords().bot;
}

/** The people who have yet to order, as far as the viewer may know. */
export const awaited = (view: View) => [
  ...new Set(view.waiting.flatMap((hero) => leaderOf(view, hero)?.name ?? [])),
];
