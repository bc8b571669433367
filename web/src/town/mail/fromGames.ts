import { lazily } from "../../games/lazily";
import type { Letter } from "../types";

const scribes = lazily((stall) => stall.scribe);

const gameOf = (letter: Letter) => letter.kind.split(".")[0] ?? "";

export const loadScribes = (letters: Letter[]) => scribes.load(letters.map(gameOf));

export const scribeOf = (letter: Letter) => scribes.of(gameOf(letter));

/** The letter of a game that this client does not know goes by its kind. */
export const subjectOf = (letter: Letter) =>
  scribeOf(letter)?.subject(letter) ?? (letter.subject || letter.kind);
