import { dictionary } from "../../../i18n/language";
import type { Opponent } from "../types";
import type en from "./en";

export type ArdoiseWords = typeof en;

export const ardoiseWords = dictionary<ArdoiseWords>(
  {
    en: () => import("./en"),
    fr: () => import("./fr"),
    ru: () => import("./ru"),
  },
  "/ardoise",
);

export const opponentName = ({ name, origin }: Opponent) => name || ardoiseWords().origins[origin];
