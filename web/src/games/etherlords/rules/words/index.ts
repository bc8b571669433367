import { dictionary } from "../../../../i18n/language";
import type en from "./en";

export type RulesWords = typeof en;

export const rulesWords = dictionary<RulesWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
