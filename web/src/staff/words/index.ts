import { dictionary } from "../../i18n/language";
import type en from "./en";

export type StaffWords = typeof en;

export const staffWords = dictionary<StaffWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
