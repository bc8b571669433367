import { dictionary } from "../../../i18n/language";
import type en from "./en";

export type EtherlordsWords = typeof en;

/** The game's names, its map, its reports and the refusals of its commands. */
export const etherlordsWords = dictionary<EtherlordsWords>(
  {
    en: () => import("./en"),
    fr: () => import("./fr"),
    ru: () => import("./ru"),
  },
  "/etherlords",
);
