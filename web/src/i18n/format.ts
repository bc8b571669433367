import { language } from "./language";

export function formatNumber(value: number, { signed = false, compact = false } = {}): string {
  const signDisplay = signed ? "exceptZero" : "auto";
  const notation = compact ? "compact" : "standard";
  return value.toLocaleString(language.value, { signDisplay, notation }).replace("-", "−");
}

export function formatMoment(moment: string | number): string {
  return new Date(moment).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

export function formatTime(moment: number): string {
  return new Date(moment).toLocaleTimeString(language.value, { timeStyle: "short" });
}

const RECENT_MS = 12 * 3600_000;

export const formatWhen = (at: number) =>
  Math.abs(Date.now() - at) < RECENT_MS ? formatTime(at) : formatMoment(at);

export function formatDay(moment: number): string {
  return new Date(moment).toLocaleDateString(language.value, { dateStyle: "long" });
}

/** Its largest unit and the next, such as "1 min 30 sec". Past `mostHours`, it counts days. */
export function formatDuration(ms: number, { mostHours = 48 } = {}): string {
  const total = Math.max(0, Math.ceil(ms / 1000));
  const days = total > mostHours * 3600 ? Math.floor(total / 86_400) : 0;
  const amounts: [string, number][] = [
    ["day", days],
    ["hour", Math.floor(total / 3600) - 24 * days],
    ["minute", Math.floor(total / 60) % 60],
    ["second", total % 60],
  ];
  const first = amounts.findIndex(([unit, amount]) => amount > 0 || unit === "second");
  return amounts
    .slice(first, first + 2)
    .filter(([, amount], index) => amount > 0 || index === 0)
    .map(([unit, amount]) => amount.toLocaleString(language.value, { style: "unit", unit }))
    .join(" ");
}

/** A chance from 0 to 1. It never rounds to a certainty that it is not. */
export function percent(chance: number, digits = chance < 0.0095 || chance > 0.9905 ? 1 : 0) {
  const least = chance > 0 && chance < 1 ? 0.01 / 10 ** digits : 0;
  return Math.min(Math.max(chance, least), 1 - least).toLocaleString(language.value, {
    style: "percent",
    maximumFractionDigits: digits,
  });
}
