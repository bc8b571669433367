import type en from "./en";
import { dictionary } from "./language";

/** English sets the shape, so a key that another language lacks fails the type check. */
export type Words = typeof en;

export const words = dictionary<Words>({
  en: () => import("./en"),
  fr: () => import("./fr"),
  ru: () => import("./ru"),
});
