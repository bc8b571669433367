import { dictionary } from "../../../i18n/language";
import type en from "./en";

export type FinanceWords = typeof en;

export const financeWords = dictionary<FinanceWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
