import { dictionary } from "../../../../i18n/language";
import type en from "./en";

export type SetupWords = typeof en;

export const setupWords = dictionary<SetupWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
