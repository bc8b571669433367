import { dictionary } from "../../../../i18n/language";
import type en from "./en";

export type GatheringWords = typeof en;

export const gatheringWords = dictionary<GatheringWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
