import { language } from "../../../i18n/language";

export const UNIT_MINUTES = { minute: 1, hour: 60, day: 1440 };
export type Unit = keyof typeof UNIT_MINUTES;

/** In the largest unit that counts them exactly. */
export function inUnits(minutes: number): [number, Unit] {
  const unit = (["day", "hour"] as const).find((each) => minutes % UNIT_MINUTES[each] === 0);
  return unit ? [minutes / UNIT_MINUTES[unit], unit] : [minutes, "minute"];
}

export function formatMinutes(minutes: number): string {
  const [amount, unit] = inUnits(minutes);
  return amount.toLocaleString(language.value, { style: "unit", unit, unitDisplay: "long" });
}
