import { language } from "../../../i18n/language";

const named = (day: string, options: Intl.DateTimeFormatOptions) =>
  new Date(`${day}T12:00Z`).toLocaleDateString(language.value, { ...options, timeZone: "UTC" });

/** Of a season, such as 2026-10. */
export const monthName = (season: string) =>
  named(`${season}-01`, { month: "long", year: "numeric" });

export const dayName = (day: string) => named(day, { dateStyle: "long" });
