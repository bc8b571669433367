import { dictionary } from "../../../../i18n/language";
import type en from "./en";

export type ShoutWords = typeof en;

export const shoutWords = dictionary<ShoutWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});

/** The organiser may add shouts, which are then shown by their key. */
export const shoutText = (key: string) => shoutWords().shouts[key] ?? key;
