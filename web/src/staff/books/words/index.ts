import { dictionary } from "../../../i18n/language";
import type en from "./en";

export type BooksWords = typeof en;

export const booksWords = dictionary<BooksWords>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
