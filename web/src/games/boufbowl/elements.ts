import type { Element } from "./types";

export const ELEMENTS: readonly Element[] = ["earth", "fire", "air", "water"];
