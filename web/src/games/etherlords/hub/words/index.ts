import { dictionary } from "../../../../i18n/language";
import type en from "./en";

export type HubWords = typeof en;

export const hubWords = dictionary<HubWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
