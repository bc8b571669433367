import type { HeroName, Nation, Order, Resource, Resources } from "./types";

export const NATIONS: Nation[] = ["chaots", "kinets", "synthets", "vitals"];
export const RESOURCES: Resource[] = ["primary", "secondary", "major"];

const initial = (word: string) => word.charAt(0).toUpperCase();

export const heroesOf = (nation: Nation) =>
  [1, 2, 3, 4].map((rank) => `H${initial(nation)}${rank}` as HeroName);

export const HEROES = NATIONS.flatMap(heroesOf);

export const nationOf = (hero: HeroName) =>
  NATIONS.find((nation) => initial(nation) === hero[1]) as Nation;

export const place = (territory: number) => `T${territory}`;

/** As the rulebook writes them, such as "P500 S20". Empty for nothing. */
export const amounts = (resources: Partial<Resources>) =>
  RESOURCES.filter((kind) => resources[kind])
    .map((kind) => `${initial(kind)}${resources[kind]}`)
    .join(" ");

/** An order in its one spelling, which is the same in every language. */
export function spell({ hero, verb, territory, target, level }: Order): string {
  const where = territory == null ? "" : ` ${place(territory)}`;
  const rest = {
    move: `D${where}`,
    attack: `A ${target}`,
    hunt: `A I${where}`,
    rest: "R",
    buy: `L ${level}`,
  };
  return `${hero} ${rest[verb]}`;
}
