import { expect, test } from "vitest";
import type { Piece, Report, UnitName } from "../types";
import { framesOf } from "./frames";

const piece = (unit: UnitName, atk: number, hp: number): Piece => ({
  unit,
  atk,
  hp,
  level: 1,
  rank: 1,
  power: 2,
  reach: false,
});
const strike = (source: string, target: string, blow: number, absorbed = 0) => ({
  ...{ source, atk: blow, times: 1, bonus: 0, doubled: false, at_least: 0, blow },
  hits: [{ target, value: blow, ignored: false, reduced: 0, absorbed, damage: blow - absorbed }],
});

test("each step leaves the armies as the report says, through a fall, a gift and a climb", () => {
  const report: Report = {
    a: [piece("retenue", 2, 6), null, null, null, piece("plus", 1, 5)],
    b: [piece("carre", 7, 8)],
    opening: [
      { cause: "plus", source: "a5", target: "a1", amount: 2 },
      { cause: "carre", source: "b1", target: "b1", amount: 2 },
    ],
    exchanges: [
      {
        strikes: [strike("a1", "b1", 4, 2), strike("b1", "a1", 7)],
        falls: ["a1"],
        gifts: [{ source: "a1", target: "a5", atk: 4 }],
        climbs: ["a5"],
      },
    ],
    verdict: "loss",
    margin: -1,
    decided_by: "hp_left",
  };
  const shown = framesOf(report).map(({ step, fighters }) => [
    step,
    fighters
      .map(({ spot, piece, shield }) => `${spot} ${piece.atk}/${piece.hp}+${shield}`)
      .join(", "),
  ]);
  expect(
    framesOf(report)
      .at(-1)
      ?.fighters.map(({ fallen }) => Boolean(fallen)),
  ).toEqual([true, false, false]);
  expect(shown).toEqual([
    ["start", "a1 2/6+0, a5 1/5+0, b1 7/8+0"],
    ["additions", "a1 4/6+0, a5 1/5+0, b1 7/8+0"],
    ["carre", "a1 4/6+0, a5 1/5+0, b1 7/8+2"],
    ["hits", "a1 4/0+0, a5 1/5+0, b1 7/6+0"],
    ["falls", "a1 4/0+0, a1 5/5+0, b1 7/6+0"],
    ["end", "a1 2/6+0, a5 5/5+0, b1 7/6+0"],
  ]);
});
