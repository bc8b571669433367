import { expect, test } from "vitest";
import type { Happening } from "../../types";
import { chronicleOf } from "./chronicle";

const played = (turn: number, chaots: number) => [
  { type: "report", turn, nation: "chaots" },
  { type: "scored", turn, scores: { chaots } },
];
const takeBack = (turn: number) => ({ type: "ruled", act: "take_back", turn });
const read = (...records: object[]) =>
  chronicleOf(records.map((record) => ({ at: 0, record: record as Happening })));

test("a turn that is taken back is marked, not erased, and counts as it is played again", () => {
  const { entries, reports, scores } = read(
    ...played(1, 10),
    ...played(2, 20),
    takeBack(2),
    ...played(2, 25),
    takeBack(2),
    ...played(2, 30),
  );
  expect(entries).toHaveLength(10);
  expect(reports.map(({ superseded }) => superseded)).toEqual([false, true, true, false]);
  expect(scores.map((each) => each.scores.chaots)).toEqual([10, 30]);
});

test("taking back a turn undoes the next one's duels, and none of the game master's acts", () => {
  const acts = [
    { type: "ruled", act: "record", turn: 2 },
    { type: "recorded", turn: 2 },
  ];
  const marks = (turn: number) =>
    read(...played(1, 10), ...acts, takeBack(turn)).entries.map((each) => each.superseded);
  expect(marks(1)).toEqual([true, true, false, true, false]);
  expect(marks(2)).toEqual([false, false, false, true, false]);
});
