import { proWords } from "../pro/words";
import type { SeatResult } from "../types";
import { filyaWords } from "../words";

/** A seat's result in the game's own words, such as "stinking horn · double stink". */
export function standing(result: SeatResult): string {
  const t = proWords();
  const outcome = result.call_out ? t.standings[result.call_out] : byTricks(result);
  return result.false_calls ? `${outcome} · ${t.personalStinks(result.false_calls)}` : outcome;
}

function byTricks({ side_tricks, cause, stink }: SeatResult): string {
  const t = filyaWords().standings;
  if (side_tricks === 0) return t.zero;
  if (!stink) return cause ? t[cause] : t.neutral;
  const stinks = t.stinks[stink - 1] ?? "";
  if (!cause) return stinks;
  return stink > 1 ? `${t.stinking[cause]} · ${stinks}` : t.stinking[cause];
}
