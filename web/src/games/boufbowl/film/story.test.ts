import { beforeAll, expect, test, vi } from "vitest";
import { loadWords } from "../../../i18n/language";
import type { Ruleset, Turn } from "../types";
import { percent } from "../words";
import { storyOf } from "./story";

vi.hoisted(() => {
  vi.stubGlobal("navigator", { languages: ["en"] });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", { getItem: () => null });
});
beforeAll(() => loadWords("en"));

const RULES = { time: { step_ms: 100 }, fight: { range: 1 } } as Ruleset;
const scene = (ada: number, bo: number) => ({
  players: [
    { id: 0, name: "Ada", cell: [ada, 0], max_hp: 16 },
    { id: 10, name: "Bo", cell: [bo, 0], max_hp: 16 },
  ],
});
const RUN = { type: "move", step: 30, player: 0, distance: 4, risk: 0.0066, roll: 0.0068 };

/** Ada has run from column 0 to 4 when the turn ends, at step 30. Bo stands still. */
function story(order: object, events: object[], { bo = 9, tracks = [{ player: 0 }] } = {}) {
  const orders = [{ player: 0, to: null, pursue: null, ...order }];
  const turn = { before: scene(0, bo), after: scene(4, bo), steps: 30, orders, events, tracks };
  return storyOf(turn as unknown as Turn, RULES);
}
const texts = (...given: Parameters<typeof story>) => story(...given).map(({ text }) => text);

test("a run that never arrives is told apart from one that does", () => {
  expect(texts({ to: [4, 0] }, [RUN])).toEqual(["Ada runs 4 cells."]);
  expect(texts({ to: [7, 0] }, [RUN])).toEqual(["Ada runs 4 cells, and does not arrive."]);
  expect(texts({ to: [7, 0] }, [], { tracks: [] })).toEqual(["Ada never gets to run."]);
});

test("a pursuit is vain only if he never stood beside his quarry", () => {
  expect(texts({ pursue: 10 }, [RUN])).toEqual(["Ada runs 4 cells, and does not reach Bo."]);
  expect(texts({ pursue: 10 }, [RUN], { bo: 5 })).toEqual(["Ada runs 4 cells."]);
  expect(texts({ pursue: 10 }, [{ ...RUN, step: 12 }])).toEqual(["Ada runs 4 cells."]);
});

test("a touchdown has the last word", () => {
  const events = [{ type: "touchdown", step: 30, player: 10 }, RUN];
  expect(texts({ to: [7, 0] }, events).at(-1)).toBe("Touchdown by Bo!");
});

test("a close roll is shown on the right side of its chance", () => {
  expect(story({ to: [4, 0] }, [RUN])[0]?.details).toEqual([
    "Risk of a fall 0.66%; the roll of 0.68 is clear of it.",
  ]);
});

test("a fight names its winner, and what a shield took is not shown as HP lost", () => {
  const shield = { type: "status", cause: "power", player: 0, shield: 2, temporary_hp: 0 };
  const scores = { attacker: 0, defender: 10, attack: 10, defence: 22, chance: 0.03 };
  const outcome = { winner: 10, noise: -3.04, margin: 15.04, grade: "large", damage: 3 };
  const [fight] = story({}, [
    shield,
    { type: "fight", contact: "targeted", ...scores, ...outcome },
  ]);
  expect(fight?.details.slice(1)).toEqual([
    expect.stringContaining("margin 15.04: a large win for Bo, damage 3."),
    "The protection absorbs 2.",
  ]);
  expect(fight?.cry?.text).toBe("−1 HP");
});

test("only a certainty is shown as one", () => {
  const shown = [0, 0.0002, 0.5, 0.9998, 1].map((chance) => percent(chance));
  expect(shown).toEqual(["0%", "0.1%", "50%", "99.9%", "100%"]);
});
