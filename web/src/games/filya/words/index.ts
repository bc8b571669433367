import { dictionary } from "../../../i18n/language";
import type en from "./en";

export type FilyaWords = typeof en;

export const filyaWords = dictionary<FilyaWords>(
  {
    en: () => import("./en"),
    fr: () => import("./fr"),
    ru: () => import("./ru"),
  },
  "/filya",
);
