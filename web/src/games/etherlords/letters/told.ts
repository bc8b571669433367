import { formatMoment } from "../../../i18n/format";
import type { Letter } from "../../../town/types";
import type { HeroName, Report } from "../types";
import { lettersWords } from "./words";

interface Params {
  campaign: string;
  turn: number;
  closes_at: number | null;
  heroes?: HeroName[];
  report?: Report;
}

export interface Facts {
  turn: number;
  heroes: string;
}

/** A campaign's letter in the reader's language. */
export function told(letter: Letter) {
  const t = lettersWords();
  const { campaign, turn, closes_at, heroes = [], report } = letter.params as Params;
  const kind = letter.kind.split(".")[1] as keyof typeof t.kinds;
  const [subject = letter.kind, text] = t.kinds[kind]?.({ turn, heroes: heroes.join(", ") }) ?? [];
  const deadline = closes_at ? (report ? t.nextDeadline : t.deadline)(formatMoment(closes_at)) : "";
  return { campaign, subject, text, deadline, report };
}
