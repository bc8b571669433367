import { expect, test, vi } from "vitest";
import type { HeroName, Order, View } from "../../types";
import { blank, given, isBlank, nextIdle, recognised, replanned, shown } from "./draft";

vi.mock("../../words", () => ({}));

const move = (hero: HeroName, territory: number): Order => ({ hero, verb: "move", territory });
const BUY: Order = { hero: "HC1", verb: "buy", level: 2 };
const viewWith = (plans: object = {}) =>
  ({
    stage: "orders",
    people: [{ seat: 0, heroes: ["HC1", "HC2", "HC3"] }],
    at_command: ["HC1", "HC2", "HC3", "HC4"],
    heroes: [
      { name: "HC1", moves: [5, 6], natives: [6], targets: ["HS2"], army: 1, can_buy: true },
    ],
    plans,
  }) as unknown as View;

test("a second action replaces the first, and leaves the purchase", () => {
  const view = viewWith();
  const draft = [move("HC1", 5), BUY, move("HC1", 6)].reduce(
    (so, order) => given(view, so, order),
    blank(1),
  );
  expect(draft.text).toBe("HC1 L 2\nHC1 D T6");
});

test("a draft holds only what differs from the stored orders", () => {
  const view = viewWith({
    HC1: { action: move("HC1", 5), purchase: BUY, by: "player", bought_by: "player" },
  });
  const changed = given(view, blank(1), move("HC1", 6));
  expect(changed).toMatchObject({ text: "HC1 D T6", clear: [] });
  expect(shown(view, changed, "HC1")).toEqual({ action: move("HC1", 6), purchase: BUY });
  expect(isBlank(given(view, changed, move("HC1", 5)))).toBe(true);
  const unbought = replanned(view, blank(1), "HC1", { action: move("HC1", 5) });
  expect(unbought).toMatchObject({ text: "HC1 D T5", clear: ["HC1"] });
});

test("a click adds to text that does not read yet, and loses none of it", () => {
  const view = viewWith();
  const typed = { ...blank(1), text: "hc2 x", unread: true };
  expect(given(view, given(view, typed, move("HC1", 5)), move("HC1", 6)).text).toBe(
    "hc2 x\nHC1 D T6",
  );
});

test("what the server has read is found among the hero's options", () => {
  const read = ["HC1 A I T6", "HC1 A HS2", "HC1 L 2"].map((order) => ({ order }));
  expect(recognised(viewWith(), read).map(({ verb }) => verb)).toEqual(["hunt", "attack", "buy"]);
});

test("the choice goes round one person's heroes until each has an action", () => {
  const view = viewWith({
    HC2: { action: move("HC2", 5), purchase: null, by: "player", bought_by: null },
  });
  const draft = given(view, blank(1), move("HC3", 5));
  expect(nextIdle(view, draft, 0, "HC3")).toBe("HC1");
  expect(nextIdle(view, given(view, draft, move("HC1", 5)), 0, "HC1")).toBeUndefined();
});
