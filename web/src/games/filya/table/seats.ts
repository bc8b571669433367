import type { Causes, View } from "../types";

export type Place = "near" | "left" | "far" | "right";

const PLACES: Record<number, Place[]> = {
  2: ["near", "far"],
  3: ["near", "left", "right"],
  4: ["near", "left", "far", "right"],
};

/** Seats run clockwise from the viewer's. A spectator stands behind seat 0. */
export function placeOf(seat: number, seats: number, viewer: number | null): Place {
  return PLACES[seats]?.[(seat - (viewer ?? 0) + seats) % seats] ?? "near";
}

export const partnerOf = (seat: number) => (seat + 2) % 4;

export function sideTricks({ tricks, pairs }: View, seat: number): number {
  return (tricks[seat] ?? 0) + (pairs ? (tricks[partnerOf(seat)] ?? 0) : 0);
}

export type Meaning = "zero" | "horn" | "tryukha" | "neutral";

/** What a side's count would mean if the deal ended now. */
export function meaningOf(tricks: number, causes: Causes): Meaning {
  if (tricks === 0) return "zero";
  if (tricks === causes.horn_tricks) return "horn";
  return tricks === causes.tryukha_tricks ? "tryukha" : "neutral";
}
