import { expect, test } from "vitest";
import type { AgendaItem } from "../api/types";
import { arrival } from "./arrivals";

const item = (kind: string, id: string, count = 0) =>
  ({ kind, id, count, awaits_you: !["match", "achievement"].includes(kind) }) as AgendaItem;

test.each([
  ["an invitation", [], item("table_invitation", "t"), true],
  ["the same invitation", [item("table_invitation", "t")], item("table_invitation", "t"), false],
  ["an achievement", [], item("achievement", "first"), true],
  ["a match that comes to his turn", [item("match", "m")], item("turn", "m"), true],
  ["a match that he has begun", [], item("turn", "m"), false],
  ["a match that stops waiting", [item("turn", "m")], item("match", "m"), false],
  ["a second line", [item("message", "ann", 1)], item("message", "ann", 2), true],
  ["a second letter", [item("letter", "a", 1)], item("letter", "b", 2), true],
  [
    "the older letter, once the newer is read",
    [item("letter", "b", 2)],
    item("letter", "a", 1),
    false,
  ],
])("whether %s is news", (_, before, now, isNews) => {
  expect(arrival(before, [now])).toBe(isNews ? now : undefined);
});
