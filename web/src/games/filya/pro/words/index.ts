import { dictionary } from "../../../../i18n/language";
import type en from "./en";

export type ProWords = typeof en;

export const proWords = dictionary<ProWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
