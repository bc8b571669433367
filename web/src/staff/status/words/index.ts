import { dictionary } from "../../../i18n/language";
import type en from "./en";

export type StatusWords = typeof en;

export const statusWords = dictionary<StatusWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
