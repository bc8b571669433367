import type { Tournament } from "../types";
import { tournamentWords } from "../words";

export const roundsOf = ({ format }: Tournament) =>
  Math.ceil(Math.log2(format.cup?.qualifiers ?? 1));

/** Rounds are numbered from 1, and named from the last. */
export const roundName = (round: number, rounds: number) =>
  tournamentWords().cup.rounds[rounds - round] ?? "";
