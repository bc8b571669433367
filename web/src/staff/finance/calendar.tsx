import { language } from "../../i18n/language";
import { saved } from "../../lib/saved";
import { useStore } from "../../lib/store";
import { Field } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { financeWords } from "./words";

const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const ZONES = [...new Set(["UTC", ...[OWN_ZONE, ...Intl.supportedValuesOf("timeZone")].sort()])];

/** One for all of finance's pages, so that a close and its export cover the same hours. */
const zone = saved<string>("finance-zone", (text) => ZONES.find((z) => z === text) ?? OWN_ZONE);

export const useZone = () => useStore(zone);

export function ZoneSelect() {
  return (
    <Select
      label={financeWords().zone}
      options={ZONES}
      chosen={useZone()}
      name={(each) => each}
      choose={(each) => zone.set(each)}
    />
  );
}

export interface Days {
  first_day: string;
  last_day: string;
}

export function PeriodFields({ days, change }: { days: Days; change(days: Days): void }) {
  const t = financeWords();
  const field = (side: keyof Days, label: string) => (
    <Field
      label={label}
      type="date"
      min="2000-01-01"
      max="2199-12-31"
      value={days[side]}
      onInput={(event) => change({ ...days, [side]: event.currentTarget.value })}
    />
  );
  return (
    <div class="filters">
      {field("first_day", t.firstDay)}
      {field("last_day", t.lastDay)}
      <ZoneSelect />
    </div>
  );
}

/** Months are written 2026-03, and days 2026-03-29. Neither has a zone. */
export function monthAfter(month: string, months: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + months);
  return date.toISOString().slice(0, 7);
}

export const daysOf = (month: string): Days => ({
  first_day: `${month}-01`,
  last_day: new Date(Date.parse(monthAfter(month, 1)) - 1).toISOString().slice(0, 10),
});

/** The month that a page's address names, if any. */
export function monthIn(address: string): string {
  return address.match(/[?&]month=(2[01]\d\d-(?:0[1-9]|1[0-2]))(&|$)/)?.[1] ?? "";
}

export const daysIn = (address: string): Days =>
  monthIn(address) ? daysOf(monthIn(address)) : { first_day: "", last_day: "" };

const written = (date: string | number, options: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString(language.value, { ...options, timeZone: "UTC" });

export const monthName = (month: string) => written(month, { month: "long", year: "numeric" });
export const dayName = (day: string) => written(day, { dateStyle: "medium" });
export const shortDay = (day: number) => written(day, { day: "numeric", month: "short" });
