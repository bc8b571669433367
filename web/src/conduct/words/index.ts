import { dictionary } from "../../i18n/language";
import type en from "./en";

export type ConductWords = typeof en;

export const conductWords = dictionary<ConductWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
