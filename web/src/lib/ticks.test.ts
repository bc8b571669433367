import { expect, test } from "vitest";
import { ticksAround } from "./ticks";

test("ticks are round, and reach both ends", () => {
  expect(ticksAround(0, 1730)).toEqual([0, 500, 1000, 1500, 2000]);
  expect(ticksAround(-30, 45)).toEqual([-40, -20, 0, 20, 40, 60]);
  expect(ticksAround(0, 0.31)).toEqual([0, 0.1, 0.2, 0.3, 0.4]);
});

test("a flat series still has an axis, and a count has no halves", () => {
  expect(ticksAround(0, 0)).toEqual([0, 1]);
  expect(ticksAround(0, 2, true)).toEqual([0, 1, 2]);
});
