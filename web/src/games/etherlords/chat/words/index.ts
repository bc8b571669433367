import { dictionary } from "../../../../i18n/language";
import type en from "./en";

export type ChatWords = typeof en;

export const chatWords = dictionary<ChatWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
