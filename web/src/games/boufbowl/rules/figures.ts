import { formatDuration, formatNumber } from "../../../i18n/format";
import { language } from "../../../i18n/language";
import { ELEMENTS } from "../elements";
import type { Elements, Ruleset } from "../types";
import { boufbowlWords, percent } from "../words";

export { formatDuration as time, formatNumber as n, percent as pc };

/** What the rules page says that a ruleset does not hold as it stands. */
export function figuresOf(rules: Ruleset) {
  const { elements, stadiums } = boufbowlWords();
  const { tournament, defaults, time } = rules;
  const each = (amounts: Partial<Elements>, signed = false) =>
    ELEMENTS.filter((element) => amounts[element])
      .map((element) => `${elements[element]} ${formatNumber(amounts[element] ?? 0, { signed })}`)
      .join("; ");
  // 1 January 2024 was a Monday.
  const day = new Date(2024, 0, tournament.weekday);
  return {
    five: rules.pitch.zones.length,
    usual: rules.stadiums[defaults.stadium],
    columns: 2 * rules.pitch.half_length + 1,
    rows: 2 * rules.pitch.half_width + 1,
    seconds: (steps: number) =>
      ((steps * time.step_ms) / 1000).toLocaleString(language.value, {
        style: "unit",
        unit: "second",
      }),
    reach: each(rules.reach.per_order),
    pace: each(rules.speed.per_order, true),
    idle: each(defaults.orders),
    catches: rules.bonuses.catch.join(" / "),
    weekday: day.toLocaleDateString(language.value, { weekday: "long" }),
    knockoutStadium: stadiums[rules.rounds.knockout_stadium],
  };
}
