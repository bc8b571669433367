import { formatNumber, percent } from "../../../i18n/format";
import { dictionary } from "../../../i18n/language";
import { ELEMENTS } from "../elements";
import type { ClassName, Ruleset, Team } from "../types";
import type en from "./en";

export type BoufbowlWords = typeof en;

export const boufbowlWords = dictionary<BoufbowlWords>(
  {
    en: () => import("./en"),
    fr: () => import("./fr"),
    ru: () => import("./ru"),
  },
  "/boufbowl",
);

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

export { percent };

export const teamName = ({ club, bot }: Team) => (bot ? boufbowlWords().bots[bot] : club);
