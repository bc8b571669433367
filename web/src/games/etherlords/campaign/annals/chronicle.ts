import type { Happening, Report } from "../../types";

export interface Entry<T = Happening> {
  /** Its place in the log. */
  index: number;
  at: number;
  record: T;
  /** Its turn was taken back afterwards. */
  superseded: boolean;
}

type Scored = Extract<Happening, { type: "scored" }>;

export interface Chronicle {
  entries: Entry[];
  reports: Entry<Report>[];
  /** One for each turn that stands, in order. */
  scores: Scored[];
}

const RESULTS = ["report", "scored", "recorded", "duels_listed"];

export function chronicleOf(told: { at: number; record: Happening }[]): Chronicle {
  const entries: Entry[] = [];
  let undoneFrom = Number.POSITIVE_INFINITY;
  for (const [index, { at, record }] of [...told.entries()].reverse()) {
    const superseded =
      RESULTS.includes(record.type) && "turn" in record && record.turn >= undoneFrom;
    entries[index] = { index, at, record, superseded };
    if (record.type === "ruled" && record.act === "take_back")
      undoneFrom = Math.min(undoneFrom, record.turn);
  }
  return {
    entries,
    reports: entries.filter((entry): entry is Entry<Report> => entry.record.type === "report"),
    scores: entries.flatMap(({ record, superseded }) =>
      record.type === "scored" && !superseded ? record : [],
    ),
  };
}
