import { expect, test } from "vitest";
import type { Cell } from "../types";
import {
  allCells,
  centre,
  distance,
  gap,
  nearest,
  outline,
  ROW,
  shifted,
  snapped,
  towards,
  turned,
} from "./hexes";

const PITCH = { half_length: 17, half_width: 10 };
const cells = allCells(PITCH);

test("the odd columns lie half a cell lower, on both halves", () => {
  const around = (from: Cell) => cells.filter((cell) => distance(from, cell) === 1);
  expect(around([0, 0])).toEqual([
    [-1, -1],
    [-1, 0],
    [0, -1],
    [0, 1],
    [1, -1],
    [1, 0],
  ]);
  expect(around([-3, 0])).toEqual([
    [-4, 0],
    [-4, 1],
    [-3, -1],
    [-3, 1],
    [-2, 0],
    [-2, 1],
  ]);
  for (const cell of around([-3, 0])) expect(gap(centre(cell), centre([-3, 0]))).toBeCloseTo(ROW);
});

test("a ring at distance n has 6n cells", () => {
  for (const far of [2, 5, 9])
    expect(cells.filter((cell) => distance([1, 0], cell) === far)).toHaveLength(6 * far);
});

test("a tap means the nearest cell, even from off the pitch, unless a piece is near", () => {
  const [x, y] = centre([4, -2]);
  expect(nearest(cells, [x + 6, y - 4])).toEqual([4, -2]);
  expect(nearest(cells, [999, y])?.[0]).toBe(17);
  expect(snapped([x, y + 12], 14, [[4, -2]], cells)).toEqual([4, -2]);
  expect(snapped([x, y + ROW], 14, [[4, -2]], cells)).toEqual([4, -1]);
});

test("a step towards a goal is at the distance asked, and on the pitch", () => {
  expect(towards([0, 0], [16, 0], 6, PITCH)).toEqual([6, 0]);
  for (const goal of cells.filter((_, index) => index % 23 === 0)) {
    const cell = towards([15, 10], goal, 7, PITCH);
    expect(cells).toContainEqual(cell);
    expect(distance([15, 10], cell)).toBe(7);
  }
});

test("on an upright pitch the up arrow leads to the far end, and stops there", () => {
  const up = turned([0, -1], 90);
  expect(shifted([3, 2], up, PITCH)).toEqual([4, 2]);
  expect(shifted([17, 2], up, PITCH)).toEqual([17, 2]);
});

test("an outline leaves out the side that two cells share", () => {
  expect(
    outline([
      [0, 0],
      [1, 0],
    ]).match(/M/g),
  ).toHaveLength(10);
  expect(
    outline([
      [0, 0],
      [1, 1],
    ]).match(/M/g),
  ).toHaveLength(12);
});
