import { formatNumber } from "../../../i18n/format";
import { dictionary, language } from "../../../i18n/language";
import { ELEMENTS } from "../elements";
import type { ClassName, Ruleset, Team } from "../types";
import type en from "./en";

export type BoufbowlWords = typeof en;

export const boufbowlWords = dictionary<BoufbowlWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});

/** What a class's power does, in a sentence made from the ruleset's numbers. */
export function powerText(name: ClassName, rules: Ruleset): string {
  const { power: t, elements } = boufbowlWords();
  const power = rules.powers[name];
  if (!power) return "";
  if (power.inverts) return t.inverts;
  if (power.masks) return t.masks;
  const signed = (amount: number) => formatNumber(amount, { signed: true });
  const effects = [
    ...ELEMENTS.map((each) => {
      const change = power.stats?.[each];
      return change && `${elements[each]} ${signed(change)}`;
    }),
    power.hp && t.hp(signed(power.hp)),
    power.shield && t.shield(power.shield),
    power.temporary_hp && t.temporary(power.temporary_hp),
    power.damage && t.damage(power.damage),
  ];
  return t.targets[power.target](effects.filter(Boolean).join(", "));
}

/** A chance from 0 to 1. It never rounds to a certainty that it is not. */
export function percent(chance: number, digits = chance < 0.0095 || chance > 0.9905 ? 1 : 0) {
  const least = chance > 0 && chance < 1 ? 0.01 / 10 ** digits : 0;
  return Math.min(Math.max(chance, least), 1 - least).toLocaleString(language.value, {
    style: "percent",
    maximumFractionDigits: digits,
  });
}

export const teamName = ({ club, bot }: Team) => (bot ? boufbowlWords().bots[bot] : club);
