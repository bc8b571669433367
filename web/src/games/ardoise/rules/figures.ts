import { formatDuration, formatNumber } from "../../../i18n/format";
import type { Ruleset } from "../types";

/** What the rules page says that a ruleset does not hold as it stands. */
export function figuresOf({ focus, rating, shop }: Ruleset) {
  const [shortest, longest] = [Math.min(...focus.question_ms), Math.max(...focus.question_ms)];
  const expected = 1 / (1 + 10 ** (-rating.last_word / 400));
  const change = (score: number) =>
    formatNumber(Math.round(rating.early_k * (score - expected)), { signed: true });
  return {
    shortest: formatDuration(shortest),
    longest: formatDuration(longest),
    mostGold: focus.base_gold + focus.questions * focus.gold_per_answer + focus.perfect_gold,
    prices: shop.prices.join(", "),
    win: change(1),
    draw: change(0.5),
    loss: change(0),
  };
}
