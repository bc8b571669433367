import { dictionary } from "../../../../i18n/language";
import type en from "./en";

export type CampaignWords = typeof en;

/** What the log knows of an act of the game master. */
export interface Ruling {
  turn: number;
  heroes: string;
  /** Empty for a bot. */
  to: string;
  time: string;
}

export const campaignWords = dictionary<CampaignWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
