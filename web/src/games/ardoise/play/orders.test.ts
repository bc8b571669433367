import { expect, test } from "vitest";
import { exchanged } from "./orders";

const START = [1, 2, 3, 4, 5, 6, 7, 8];

test("two slots of a column change places, and two of different columns swap the columns", () => {
  expect(exchanged(START, 2, 6)).toEqual([1, 6, 3, 4, 5, 2, 7, 8]);
  expect(exchanged(START, 1, 8)).toEqual([4, 2, 3, 1, 8, 6, 7, 5]);
});

test("taps reach the 384 orders and no other", () => {
  const reached = new Map([[String(START), START]]);
  for (const order of reached.values())
    for (const one of START)
      for (const other of START) {
        const next = exchanged(order, one, other);
        reached.set(String(next), next);
      }
  expect(reached.size).toBe(384);
});
