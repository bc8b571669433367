import { dictionary } from "../../i18n/language";
import type en from "./en";

export type TownWords = typeof en;

export const townWords = dictionary<TownWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});

export const placeName = (place: string) => townWords().places[place]?.name ?? place;

/** The organiser may add items, which are then shown by their key. */
export const itemName = (item: string) => townWords().items[item] ?? item;

export const nameOf = (person?: { name: string } | null) => person?.name || townWords().departed;

export const achievementName = (key: string) => townWords().achievements[key] ?? key;
