import { oneOf, saved } from "../lib/saved";
import { Store } from "../lib/store";
import { LANGUAGES, type Language } from "./grammar";

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  fr: "Français",
  ru: "Русский",
};

function browserLanguage(): Language {
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2));
  return oneOf(LANGUAGES, "en")(spoken.find((code) => LANGUAGES.some((l) => l === code)) ?? null);
}

const chosen = saved("language", oneOf(LANGUAGES, browserLanguage()));

/** The language on screen. It follows the choice once that language's words have arrived. */
export const language = new Store<Language>(chosen.value);

/** A few words in every language, where a dictionary would not be worth its request. */
export type Phrase = Record<Language, string>;

export const say = (phrase: Phrase) => phrase[language.value];

const loaders: ((language: Language) => Promise<void>)[] = [];
const readers: { read: () => unknown; home: string }[] = [];

/** Every dictionary that has arrived: this page's own first, and other pages' own last. */
export function dictionaries(): unknown[] {
  const rank = (home: string) => (home ? (location.pathname.startsWith(home) ? 0 : 2) : 1);
  const ranked = [...readers].sort((a, b) => rank(a.home) - rank(b.home));
  return ranked.map(({ read }) => read()).filter(Boolean);
}

/**
 * Declares a dictionary with a file for each language, and returns its reader. Games word the
 * same refusal in their own ways, so each has the first say on the pages under its `home`.
 */
export function dictionary<T>(
  files: Record<Language, () => Promise<{ default: T }>>,
  home = "",
): () => T {
  const loaded: Partial<Record<Language, T>> = {};
  loaders.push(async (wanted) => {
    loaded[wanted] ??= (await files[wanted]()).default;
  });
  // A page may arrive in the middle of a switch, with only the earlier language loaded.
  const read = () => loaded[language.value] ?? Object.values(loaded)[0];
  readers.push({ read, home });
  return () => {
    const words = read();
    if (!words) throw new Error("A dictionary was read before loadWords().");
    return words;
  };
}

/** Fetches every dictionary declared so far. */
export async function loadWords(wanted: Language = language.value): Promise<void> {
  await Promise.all(loaders.map((load) => load(wanted)));
}

/** An `import()`, once the dictionaries that its code declares have arrived too. */
export async function withWords<T>(code: Promise<T>): Promise<T> {
  const loaded = await code;
  await loadWords();
  return loaded;
}

export async function chooseLanguage(wanted: Language): Promise<void> {
  await loadWords(wanted);
  language.set(wanted);
  chosen.set(wanted);
}
