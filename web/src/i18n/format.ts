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
