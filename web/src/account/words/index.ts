import { dictionary } from "../../i18n/language";
import type en from "./en";

export type AccountWords = typeof en;

export const accountWords = dictionary<AccountWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
