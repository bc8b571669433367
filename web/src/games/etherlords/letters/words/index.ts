import { dictionary } from "../../../../i18n/language";
import type en from "./en";

export type LettersWords = typeof en;

export const lettersWords = dictionary<LettersWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
