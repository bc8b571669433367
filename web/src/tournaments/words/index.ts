import { dictionary } from "../../i18n/language";
import type en from "./en";

export type TournamentWords = typeof en;

export const tournamentWords = dictionary<TournamentWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
