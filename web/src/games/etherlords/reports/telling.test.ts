import { expect, test, vi } from "vitest";
import { chooseLanguage } from "../../../i18n/language";
import type { Report } from "../types";
import { reportText } from "./telling";

vi.hoisted(() => {
  vi.stubGlobal("navigator", { languages: ["en"] });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", { getItem: () => null });
});

const report = (by: string) =>
  ({
    nation: "chaots",
    turn: 4,
    heroes: [
      {
        hero: "HC1",
        orders: [{ verb: "buy" }],
        spent: { primary: 600, secondary: 20 },
        outcome: "moved",
        origin: 7,
        reached: 10,
        barred: null,
        beaten: true,
        territory: 1,
        army: 2,
        weak_turns: 2,
        purse: { primary: 5 },
      },
      {
        hero: "HC2",
        orders: [],
        outcome: "barred",
        origin: 8,
        reached: 8,
        barred: 3,
        army: 1,
        purse: {},
      },
    ],
    duels: [
      {
        territory: 10,
        one: { hero: "HC1", level: 1, outnumbered: true },
        other: { hero: "HS2", level: 2 },
        winner: "HS2",
        by,
      },
    ],
    discovered: [{ territory: { number: 10, primary: 500, secondary: 20 }, neighbours: [7, 9] }],
    claimed: [],
    lost: [{ territory: 9, nation: "vitals" }],
    seen: [],
    territories: 1,
    produced: { primary: 401, secondary: 12 },
    share: { primary: 100, secondary: 3 },
    remainder: { primary: 1 },
    earned: 641,
    scores: { chaots: 900, kinets: 950, synthets: 10, vitals: 0 },
  }) as unknown as Report;

test("a report tells the turn in sentences, and leaves out what did not happen", async () => {
  await chooseLanguage("en");
  expect(reportText(report("Ada"), "Spring").replaceAll("\r", "")).toBe(`\ufeffCampaign “Spring”
Chaots: report of turn 4

HEROES
HC1 went from T7 to T10. Bought a level 2 army for P600 S20. Beaten, he is back home at T1. Weakened for 2 turns. Army of level 2, purse P5.
HC2 stayed at T8: T3 is another nation’s home, and cannot be entered. Army of level 1, purse 0.

DUELS
T10: HC1 (level 1, outnumbered) against HS2 (level 2). Winner: HS2 (recorded by Ada).

LAND
T9 is lost to the Vitals.

DISCOVERIES
T10: P500 S20. Next to T7, T9.

PRODUCTION
1 territory yielded P401 S12, for 641 points.
Each hero gets P100 S3.
The nation keeps P1 for the next turn.

SCORES
Kinets: 950
Chaots: 900
Synthets: 10
Vitals: 0
`);
});

test.each(["en", "fr", "ru"] as const)(
  "in %s, no name becomes a formula, whatever cuts the lines",
  async (language) => {
    await chooseLanguage(language);
    for (const name of [
      "=1+1",
      "a,=b",
      "a;+b",
      "a\t@b",
      "a\r\n=b",
      "a|-b",
      "a =b",
      'a,"=b"',
      "a; = b",
    ])
      for (const separator of [",", ";", "\t", "|", " "]) {
        const cells = reportText(report(name), name)
          .split(/[\r\n]/)
          .flatMap((line) => line.split(separator));
        expect(cells.filter((cell) => /^[\s"]*[=+\-@]./.test(cell))).toEqual([]);
      }
    expect(reportText(report("Jean-Luc"), "Hiver - 2")).toMatch(/Hiver - 2.*Jean-Luc/s);
  },
);
