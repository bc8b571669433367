import { dictionary } from "../../../../i18n/language";
import type en from "./en";

export type NpcWords = typeof en;

export const npcWords = dictionary<NpcWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
