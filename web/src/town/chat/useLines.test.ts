import { expect, test, vi } from "vitest";
import type { Line } from "../types";
import { withNewest } from "./useLines";

vi.mock("../../api/http", () => ({}));
vi.mock("../../api/live", () => ({}));
vi.mock("../state", () => ({}));

const history = (ids: number[], earlier: string) => ({
  lines: ids.map((line_id) => ({ line_id }) as Line),
  earlier,
});

test("a page that meets the lines shown joins them", () => {
  expect(withNewest(history([1, 2, 3], "a"), history([3, 4], "b"))).toEqual(
    history([1, 2, 3, 4], "a"),
  );
});

test("a page after a gap replaces them, so that the gap can be paged through", () => {
  expect(withNewest(history([1, 2], "a"), history([7, 8], "b"))).toEqual(history([7, 8], "b"));
});

test("a line that was pushed while the page was on its way is kept", () => {
  expect(withNewest(history([9], ""), history([7, 8], "b"))).toEqual(history([7, 8, 9], "b"));
});

test("a line that the page no longer has is taken down", () => {
  expect(withNewest(history([1, 2, 3, 4], "a"), history([2, 4], "b"))).toEqual(
    history([1, 2, 4], "a"),
  );
});
