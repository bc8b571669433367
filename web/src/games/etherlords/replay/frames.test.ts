import { expect, test } from "vitest";
import type { Report, Settings, Territory } from "../types";
import { frameAt } from "./frames";

const START: Territory[] = [
  { number: 1, x: 0, y: 0, sight: "now", owner: "chaots", home: true },
  { number: 2, x: 1, y: 0, sight: "now", native: 2 },
  { number: 3, x: 2, y: 0, sight: "now", owner: "kinets", home: true },
];
const DUEL = { territory: 2, one: { hero: "HC1" }, other: { hero: "HK1" }, winner: "HK1" };
const journey = (
  hero: string,
  origin: number,
  reached: number,
  territory: number,
  weak_turns = 0,
) => [{ hero, origin, reached, territory, weak_turns, army: 2, outcome: "moved" }];
const REPORTS = [
  {
    turn: 1,
    nation: "chaots",
    claimed: [{ territory: 2 }],
    duels: [],
    heroes: journey("HC1", 1, 2, 2),
  },
  { turn: 2, nation: "chaots", claimed: [], duels: [DUEL], heroes: journey("HC1", 2, 2, 1, 2) },
  {
    turn: 2,
    nation: "kinets",
    claimed: [{ territory: 2 }],
    duels: [DUEL],
    heroes: journey("HK1", 3, 2, 2),
  },
] as unknown as Report[];
const after = (turn: number) => frameAt(START, REPORTS, turn, { defeat_penalty: 1 } as Settings);

test("land changes hands turn by turn, and a beaten native stays gone", () => {
  const contested = [0, 1, 2].map((turn) => after(turn).territories[1]);
  expect(contested.map((each) => [each?.owner, each?.native])).toEqual([
    [undefined, 2],
    ["chaots", 0],
    ["kinets", 0],
  ]);
  expect(after(0).pieces?.map(({ territory }) => territory)).toEqual([1, 1, 1, 1, 3, 3, 3, 3]);
});

test("a duel shows once, with the march that led to it, and its loser at home and weakened", () => {
  const { duels, arrows, pieces } = after(2);
  expect(duels).toEqual([DUEL]);
  expect(arrows).toEqual([{ hero: "HK1", from: 3, to: 2, fights: false }]);
  expect(pieces?.[0]).toEqual({ hero: "HC1", territory: 1, level: 1, weak: true });
});
