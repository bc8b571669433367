import type { Element, Elements } from "../types";

/** A calculator's sliders. */
export type Dial = Element | "distance" | "gap" | "near" | "lost";
export type Dials = Record<Dial, number>;
export type Figure =
  | "fall"
  | "chance"
  | "large"
  | "critical"
  | "reference"
  | "maximum"
  | "range"
  | "speed"
  | "steps"
  | "seconds"
  | "attempts";
export type Answer = Partial<Record<Figure, number>>;

export const BOUNDS: Record<Dial, [least: number, most: number]> = {
  earth: [0, 30],
  fire: [0, 30],
  air: [0, 30],
  water: [0, 30],
  distance: [1, 16],
  gap: [-30, 30],
  near: [0, 6],
  lost: [0, 5],
};

export const FIRST_DIALS: Dials = {
  earth: 10,
  fire: 10,
  air: 10,
  water: 10,
  distance: 9,
  gap: 4,
  near: 1,
  lost: 0,
};

/** One of the referee's questions. Its first dial is the chart's axis, and its first figure the curve. */
export interface Question {
  ask: "move" | "stun" | "fight" | "throw" | "catch" | "intercept" | "pickup";
  dials: [Dial, ...Dial[]];
  /** Those that it starts with, if it takes any. */
  orders?: Element[];
  figures: [Figure, ...Figure[]];
}

export const CALCULATORS = {
  fall: [
    {
      ask: "move",
      dials: ["distance", "water"],
      orders: ["air", "water", "water"],
      figures: ["fall", "reference", "maximum", "speed"],
    },
  ],
  stun: [{ ask: "stun", dials: ["water"], figures: ["steps", "seconds"] }],
  fight: [{ ask: "fight", dials: ["gap"], figures: ["chance", "large", "critical"] }],
  throw: [
    {
      ask: "throw",
      dials: ["distance", "air"],
      orders: ["air", "water", "water"],
      figures: ["chance", "range", "speed"],
    },
  ],
  catch: [
    {
      ask: "catch",
      dials: ["air"],
      orders: ["air", "fire", "water"],
      figures: ["chance", "attempts"],
    },
    {
      ask: "intercept",
      dials: ["fire"],
      orders: ["air", "fire", "water"],
      figures: ["chance", "attempts"],
    },
  ],
  pickup: [
    {
      ask: "pickup",
      dials: ["near", "lost", "fire", "air"],
      orders: ["fire", "water", "water"],
      figures: ["chance", "attempts"],
    },
  ],
} satisfies Record<string, [Question, ...Question[]]>;

export type CalculatorName = keyof typeof CALCULATORS;

/** The same question for each value of its axis. */
export function questionsOf({ ask, dials: used }: Question, dials: Dials, chosen: Element[]) {
  const orders: Partial<Elements> = {};
  for (const element of chosen) orders[element] = (orders[element] ?? 0) + 1;
  const [least, most] = BOUNDS[used[0]];
  return Array.from({ length: most - least + 1 }, (_, index) => {
    const stats: Partial<Elements> = {};
    const question: Record<string, unknown> = { ask, ...(chosen.length > 0 && { orders }) };
    for (const dial of used) {
      const value = dial === used[0] ? least + index : dials[dial];
      if (dial === "distance" || dial === "gap" || dial === "near" || dial === "lost")
        question[dial] = value;
      else question.stats = Object.assign(stats, { [dial]: value });
    }
    return question;
  });
}
