import type { ComponentType } from "preact";
import { loadWords } from "../../i18n/language";
import type { Letter } from "../types";

/** How a game words the letters that it sends. */
export interface Scribe {
  sender(letter: Letter): string;
  subject(letter: Letter): string;
  Seal: ComponentType;
  Body: ComponentType<{ letter: Letter }>;
}

const SCRIBES: Record<string, () => Promise<{ default: Scribe }>> = {
  etherlords: () => import("../../games/etherlords/letters/scribe"),
};
const loaded = new Map<string, Scribe>();

const gameOf = (letter: Letter) => letter.kind.split(".")[0] ?? "";

/** Fetches the code and the words of the games that wrote these. */
export async function loadScribes(letters: Letter[]): Promise<void> {
  for (const game of new Set(letters.map(gameOf))) {
    const scribe = await SCRIBES[game]?.();
    if (!scribe) continue;
    await loadWords();
    loaded.set(game, scribe.default);
  }
}

export const scribeOf = (letter: Letter) => loaded.get(gameOf(letter));

/** The letter of a game that this client does not know goes by its kind. */
export const subjectOf = (letter: Letter) =>
  scribeOf(letter)?.subject(letter) ?? (letter.subject || letter.kind);
