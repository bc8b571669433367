import { RESOURCES } from "../names";
import type { Resource, Settings } from "../types";

export const MAX_MINUTES = 30 * 1440;

/** The least and the most of each number, or of each of an amount's three. */
const LIMITS = {
  turns: [1, 500],
  turn_minutes: [0, MAX_MINUTES],
  duel_minutes: [0, MAX_MINUTES],
  reminder_percent: [0, 90],
  own_land_steps: [1, 6],
  duel_odds: [1, 10],
  defeat_penalty: [0, 3],
  weak_turns: [0, 20],
  outnumbered_penalty: [0, 3],
  level_2: [0, 999_999],
  level_3: [0, 999_999],
  points: [0, 1000],
  width: [3, 100],
  height: [3, 100],
  home: [0, 999_999],
  fair_steps: [1, 6],
  richest: [0, 999_999],
  native_percent: [0, 100],
  strongest_native: [1, 9],
} satisfies Record<Exclude<keyof Settings, "duels">, [number, number]>;

export type Setting = keyof typeof LIMITS;

const AMOUNTS = ["level_2", "level_3", "points", "home", "richest"] as const;
export type Amount = (typeof AMOUNTS)[number];
export const isAmount = (setting: Setting): setting is Amount =>
  AMOUNTS.some((each) => each === setting);

/** One number, named as the server's refusals name it. */
export type Path = Exclude<Setting, Amount> | `${Amount}.${Resource}`;
export type Numbers = Record<Path, number>;

export const SETTINGS = Object.keys(LIMITS) as Setting[];

/** The rules that the form keeps under its fold. */
export const FOLDED = {
  play: [
    "own_land_steps",
    "duel_odds",
    "defeat_penalty",
    "weak_turns",
    "outnumbered_penalty",
    "reminder_percent",
  ],
  wealth: ["level_2", "level_3", "points"],
  land: ["fair_steps", "native_percent", "strongest_native", "home", "richest"],
} satisfies Record<string, Setting[]>;

export const OF_THE_MAP: Setting[] = ["width", "height", ...FOLDED.land];

export const pathsOf = (setting: Setting): Path[] =>
  isAmount(setting) ? RESOURCES.map((kind) => `${setting}.${kind}` as const) : [setting];

export function limitsOf(path: Path): [number, number] {
  const [least, most] = LIMITS[path.split(".")[0] as Setting];
  return [path === "richest.major" ? 1 : least, most];
}

export function isAllowed(path: Path, value: number): boolean {
  const [least, most] = limitsOf(path);
  return Number.isInteger(value) && least <= value && value <= most;
}

export const numbersOf = (settings: Settings) =>
  Object.fromEntries(
    SETTINGS.flatMap((setting) =>
      isAmount(setting)
        ? RESOURCES.map((kind) => [`${setting}.${kind}`, settings[setting][kind]])
        : [[setting, settings[setting]]],
    ),
  ) as Numbers;

/** These of them, as a request takes them. */
export const settingsOf = (numbers: Numbers, wanted: Setting[]) =>
  Object.fromEntries(
    wanted.map((setting) => [
      setting,
      isAmount(setting)
        ? Object.fromEntries(RESOURCES.map((kind) => [kind, numbers[`${setting}.${kind}`]]))
        : numbers[setting],
    ]),
  );
