import type { Card, Suit } from "../cards/deck";
import { openingView, withCard, withTrickTaken } from "../table/scene";
import type { Causes, View } from "../types";

// The last four tricks of a deal for four. The learner has seat 0 and has taken nothing.

export const TRUMP: Suit = "H";
export const CAUSES: Causes = { horn_tricks: 1, tryukha_tricks: 3 };

export const HANDS: Card[][] = [
  ["JS", "7S", "AC", "7C"],
  ["9S", "QC", "6S", "8C"],
  ["8S", "AH", "AS", "9C"],
  ["KS", "6H", "TS", "KC"],
];

export const TRICKS: { cards: Card[]; winner: number }[] = [
  { cards: ["KS", "7S", "9S", "8S"], winner: 3 },
  { cards: ["6H", "JS", "QC", "AH"], winner: 1 },
  { cards: ["6S", "AS", "TS", "AC"], winner: 2 },
  { cards: ["9C", "KC", "7C", "8C"], winner: 3 },
];

export type Topic =
  "goal" | "trumps" | "follow" | "six" | "horn" | "discard" | "tryukha" | "last" | "won";

export interface Step {
  topic: Topic;
  /** How many cards have been played when the coach speaks. */
  move: number;
  /** The card that the learner is asked for. Without one, he presses a button. */
  card?: Card;
  /** The trick just played stays on the table while the coach talks about it. */
  lingers?: boolean;
}

export const STEPS: Step[] = [
  { topic: "goal", move: 0 },
  { topic: "trumps", move: 0 },
  { topic: "follow", move: 1, card: "7S" },
  { topic: "six", move: 5, card: "JS" },
  { topic: "horn", move: 8, lingers: true },
  { topic: "discard", move: 11, card: "AC" },
  { topic: "tryukha", move: 12, lingers: true },
  { topic: "last", move: 14, card: "7C" },
  { topic: "won", move: 16 },
];

/** The table before each card, and after the last. */
export function lessonViews(): View[] {
  const names = HANDS.map((_, seat) => String(seat));
  const opening = openingView({
    names,
    hands: HANDS,
    seat: 0,
    dealer: 2,
    trump: TRUMP,
    pairs: false,
  });
  let view = { ...opening, tricks: [0, 0, 2, 3] };
  const views = [view];
  for (const { cards, winner } of TRICKS) {
    for (const card of cards) {
      view = withCard(view, card);
      if (view.trick.length === cards.length) view = withTrickTaken(view, winner);
      views.push(view);
    }
  }
  return views;
}
