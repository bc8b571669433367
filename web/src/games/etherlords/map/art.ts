import type { Nation, Territory } from "../types";

/** Paths that follow a move to a cell's centre, so that thousands can be joined into one. */
export const HEX = "m0-58l50 29v58l-50 29l-50-29v-58z";
export const INNER_HEX = "m0-51l44 25.5v51l-44 25.5l-44-25.5v-51z";
export const BRICK = "m-50-44h101v88h-101z";
export const HATCHING =
  "m-50-9l50-49m-50 70l66-62m-66 79l83-68m-68 77l85-70m-67 80l67-57m-50 68l50-42";
export const QUERY = "m-8-3a8 8 0 1 1 12 7q-4 2-4 7m0 8v1";
export const CLOUD = "m-26 8h46a9 9 0 0 0-4-17a13 13 0 0 0-24-3a10 10 0 0 0-14 12m12 16h30";

const fir = "l-7 13h4l-6 10h8v5h2v-5h8l-6-10h4z";
const tuft = "l-3-7m3 7v-9m0 9l3-7";

export const TERRAINS = {
  waste: "m-36 4q8-7 16 0m36-8q9-8 18 0m-42 12q7-5 14 0",
  meadow: `m-33 8${tuft}m22-9${tuft}m20 17${tuft}m15-16${tuft}`,
  forest: `m-33-16${fir}m22-4${fir}m23 7${fir}m22-5${fir}`,
  hills: "m-44 10q15-32 32 0zm24-3q18-42 38 0zm28 4q17-34 35 0z",
  crystals:
    "m-33 11l-7-14l3-9l7 7l3 16zm24 0l-3-21l7-11l7 11l-3 21zm19 0l3-14l7-6l2 8l-6 12zm18 0l1-17l7-9l4 10l-5 16z",
};
export type Terrain = keyof typeof TERRAINS;

/** Only a picture of what it yields: terrain has no rule. */
export function terrainOf({ primary = 0, secondary = 0, major = 0 }: Territory): Terrain {
  if (major) return "crystals";
  if (secondary * 20 > primary) return "hills";
  if (primary >= 300) return "forest";
  return primary ? "meadow" : "waste";
}

/** The rest are drawn around the origin, about 36 across. */
export const SHAPES: Record<Nation, string> = {
  chaots: "M0-22 22 0 0 22-22 0z",
  kinets: "M-18 0a18 18 0 1 0 36 0 18 18 0 1 0-36 0",
  synthets: "M-16-16h32v32h-32z",
  vitals: "M-17-16q17-5 34 0v14q0 15-17 23-17-8-17-23z",
};
export const NATIVE = "M-19-21q3 9 10 9h18q7 0 10-9 5 13-4 20v7L6 18H-6l-9-12v-7q-9-7-4-20z";
export const CASTLE =
  "M-30 17v-31h5v5h5v-5h5v13h5v-21h5v5h3v-5h4v5h3v-5h5v21h5v-13h5v5h5v-5h5v31H6V8a6 6 0 0 0-12 0v9z";
export const SWORDS = "M-9-9 9 9M9-9-9 9M3 9l6-6M-3 9l-6-6";
export const HOURGLASS = "M-4-9h8l-8 12h8z";
