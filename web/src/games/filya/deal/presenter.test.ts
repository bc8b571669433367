import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Match } from "../../../api/types";
import { lessonViews } from "../lesson/script";
import { CARD_MS, REST_MS, SLIDE_MS } from "../table/scene";
import { Presenter } from "./presenter";

const views = lessonViews();

/** A presenter that shows the table before `move`, and gets later moves as fast as bots play. */
function showing(move: number) {
  const presenter = new Presenter();
  const receive = (at: number, isNext = true) => {
    const legal = at === 5 ? [{ type: "play", card: "JS" }] : [];
    presenter.receive({ view: views[at], legal, finished: at === 16, now: 0 } as Match, isNext);
  };
  receive(move, false);
  return {
    presenter,
    receive,
    gets: (...moves: number[]) => {
      for (const at of moves) receive(at);
    },
    shown: () => presenter.pacer.shown.value,
  };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("cards that arrive together are laid one at a time", () => {
  const { gets, shown } = showing(1);
  gets(2, 3);
  expect(shown()?.scene.trick).toEqual(["KS", "7S"]);
  vi.advanceTimersByTime(CARD_MS);
  expect(shown()?.scene.trick).toEqual(["KS", "7S", "9S"]);
});

test("a full trick rests, slides to its winner, and only then is counted", () => {
  const { gets, shown } = showing(3);
  gets(4);
  expect(shown()?.scene).toMatchObject({
    trick: ["KS", "7S", "9S", "8S"],
    tricks: [0, 0, 2, 3],
    taken: { winner: 3, sliding: false },
  });
  vi.advanceTimersByTime(REST_MS);
  expect(shown()?.scene.taken).toEqual({ winner: 3, sliding: true });
  vi.advanceTimersByTime(SLIDE_MS);
  expect(shown()?.scene).toMatchObject({ trick: [], tricks: [0, 0, 2, 4] });
});

test("a player in a hurry skips to his turn", () => {
  const { presenter, gets, shown } = showing(2);
  gets(3, 4, 5);
  expect(shown()?.legal).toEqual([]);
  presenter.pacer.skip();
  expect(shown()).toMatchObject({ legal: ["JS"], scene: { trick: ["6H"] } });
});

test("a reconnect snaps to the present and drops what was waiting", () => {
  const { receive, gets, shown } = showing(1);
  gets(2, 3);
  receive(9, false);
  vi.runAllTimers();
  expect(shown()?.scene).toMatchObject({ move: 9, still: true });
});

test("the result waits until the last trick has been seen", () => {
  const { gets, shown } = showing(15);
  gets(16);
  expect(shown()?.finished).toBe(false);
  vi.advanceTimersByTime(REST_MS + SLIDE_MS);
  expect(shown()?.finished).toBe(true);
});

test("a long backlog is skipped, not replayed", () => {
  const { gets, shown } = showing(0);
  gets(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
  expect(shown()?.scene.move).toBe(12);
});
