import { expect, test } from "vitest";
import type { Element } from "../types";
import {
  cleared,
  elementsOf,
  type Limits,
  orderOf,
  type Plan,
  planOf,
  revised,
  stretched,
  withAtLeastOne,
  withElement,
  withGoal,
  withPass,
  withPower,
  withPursuit,
} from "./plans";

const USUAL = elementsOf(["earth", "fire", "water"]);
const reach = (slots: Element[], reference: number, maximum: number) => ({
  elements: elementsOf(slots),
  reference,
  maximum,
});
const LIMITS: Limits = {
  half_length: 17,
  half_width: 10,
  reaches: [
    reach(["earth", "fire", "water"], 7, 9.31),
    reach(["earth", "fire", "fire"], 6, 7.98),
    reach(["water", "fire", "water"], 8, 10.64),
  ],
};
const still = (player: number) => ({
  player,
  elements: USUAL,
  to: null,
  pursue: null,
  pass_to: null,
  power: false,
  mask: null,
});
const idle = (player = 0) => planOf(still(player), [0, 0], USUAL);
const end = (plan: Plan) => orderOf(plan, LIMITS).to;

test("a cell within the maximum is taken as it is", () => {
  expect(end(withGoal(idle(), [0, 9], LIMITS))).toEqual([0, 9]);
});

test("a cell beyond the maximum shows the way, and he stops where the reference zone ends", () => {
  const plan = withGoal(idle(), [0, 10], LIMITS);
  expect(end(plan)).toEqual([0, 7]);
  expect(end(withElement(plan, 0, "water"))).toEqual([0, 8]);
});

test("elements that fall short pull the destination in, and others give it back", () => {
  const shorter = withElement(withGoal(idle(), [0, 9], LIMITS), 2, "fire");
  expect(end(shorter)).toEqual([0, 6]);
  expect(end(withElement(shorter, 2, "water"))).toEqual([0, 9]);
});

test("a run is stretched no further than the maximum, and shrinks to standing still", () => {
  const at = (row: number) => withGoal(idle(), [0, row], LIMITS);
  expect([at(8), at(9)].map((plan) => end(stretched(plan, 1, LIMITS)))).toEqual([
    [0, 9],
    [0, 9],
  ]);
  expect(end(stretched(at(1), -1, LIMITS))).toBeNull();
});

test("a move and a pursuit replace each other, and a pass goes with either", () => {
  const chasing = withPursuit(withPass(withGoal(idle(), [2, 0], LIMITS), 3), 12);
  expect(orderOf(chasing, LIMITS)).toMatchObject({ to: null, pursue: 12, pass_to: 3 });
  expect(orderOf(withGoal(chasing, [2, 0], LIMITS), LIMITS)).toMatchObject({
    to: [2, 0],
    pursue: null,
    pass_to: 3,
  });
  expect(orderOf(cleared(chasing), LIMITS)).toEqual(still(0));
});

test("C04: a caster has nothing but his power, and three elements again without it", () => {
  const casting = orderOf(withPower(withPass(withPursuit(idle(), 12), 3), "coward"), LIMITS);
  expect(casting).toEqual({ ...still(0), elements: elementsOf([]), power: true, mask: "coward" });
  expect(orderOf(cleared(planOf(casting, [0, 0], USUAL)), LIMITS)).toEqual(still(0));
});

test("C03: a second power cancels the first, who gets his earlier order back", () => {
  const first = withPower(withGoal(idle(0), [2, 0], LIMITS), null);
  const orders = revised([first, idle(1)], withPower(idle(1), null), 1).map((plan) =>
    orderOf(plan, LIMITS),
  );
  expect(orders).toMatchObject([{ power: false, to: [2, 0], elements: USUAL }, { power: true }]);
});

test("a missing element takes the place of earth before any other", () => {
  expect(withAtLeastOne(idle(), "air").slots).toEqual(["air", "fire", "water"]);
  expect(withAtLeastOne(idle(), "water").slots).toEqual(["earth", "fire", "water"]);
});
