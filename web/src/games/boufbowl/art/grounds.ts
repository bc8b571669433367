import type { StadiumName } from "../types";

/** By day and by night. */
type Paint = [string, string];

interface Ground {
  turf: Paint;
  /** What lies round the pitch. */
  verge: Paint;
  sky: Paint;
  /** The skyline, 160 wide and standing on y = 50. */
  skyline: string;
  far: Paint;
  /** Strewn along the touchlines and painted on the centre, in a square from -10 to 10. */
  motif: string;
  accent: string;
}

export const GROUNDS: Record<StadiumName, Ground> = {
  // Open plains, with a windmill and ears of wheat.
  cania: {
    turf: ["#74b058", "#35633a"],
    verge: ["#d9bf6a", "#4d452c"],
    sky: ["#cfe9f2", "#1d2648"],
    skyline:
      "M0 50V40q25-14 55-2t58-2l3-14-9 8-3-4 11-8-9-9 4-3 8 10 9-9 3 4-10 8 9 9-4 3-4-5 3 13q20 0 36 7v6z",
    far: ["#b89a45", "#3a3b45"],
    motif:
      "M-.7 10V5Q-7 4-7-1q5 0 6.3 4V0Q-6-1-6-6q4 0 5 3-3-4 1-8 4 4 1 8 1-3 5-3 0 5-5.3 6v3Q2-1 7-1q0 5-6.3 6v5z",
    accent: "#8a6a1c",
  },
  // Ash under a volcano.
  brakmar: {
    turf: ["#85706c", "#43353a"],
    verge: ["#4a2622", "#241114"],
    sky: ["#f2a368", "#5a1d1a"],
    skyline:
      "M0 50V36l8-16 6 18 10-4 6-22 7 26 18-2 20-24 5 4 5-4 22 26 12-4 5-18 8 20 10 2 8-20 10 22v10z",
    far: ["#3b1e1e", "#170c10"],
    motif: "M-1-11C0-6 8-3 8 3A8 8 0 0 1-8 3q0-4 3-7 0 4 2 4 3-3 2-11z",
    accent: "#ff7a33",
  },
  // Sand, surf and starfish.
  plage: {
    turf: ["#d2ae68", "#75633f"],
    verge: ["#54bcd0", "#17465c"],
    sky: ["#d7f3f7", "#232a55"],
    skyline:
      "M0 50v-6h24q4-12 3-24-8 0-14 7 0-10 11-11-6-4-13-2 9-7 17-1 7-8 17-2-8 0-12 4 11 1 12 11-6-7-14-6 2 12 0 24h84l2-3h10V20l14 19h-12v2h14l-3 3h20v6z",
    far: ["#237f88", "#10303f"],
    motif: "M0-10 3-3l7 .5-5.5 5L6 9 0 5.5-6 9l1.5-6.5-5.5-5L-3-3z",
    accent: "#f0784a",
  },
  // A lawn under white towers.
  bonta: {
    turf: ["#5fb388", "#2a6156"],
    verge: ["#e6ebf2", "#3b445e"],
    sky: ["#8fc2f0", "#18224d"],
    skyline:
      "M0 50V36h6v-4h6v4h8V22l7-14 7 14v14h8v-4h6v4h14V24h6V16L80 1l12 15v8h6v12h14v-4h6v4h8V22l7-14 7 14v14h8v-4h6v4h6v14z",
    far: ["#fbfcff", "#7884ad"],
    motif: "M-8 8-10-6l6 5 4-8 4 8 6-5L8 8z",
    accent: "#4a7fd0",
  },
  // Ice between peaks.
  frigost: {
    turf: ["#7fb2d2", "#3d6183"],
    verge: ["#f4fafd", "#26374f"],
    sky: ["#c4d3ec", "#12303f"],
    skyline: "M0 50V34l16-20 14 18 8-7 12 13L76 4l18 24 8-8 16 20 20-28 22 28v10z",
    far: ["#fff", "#8fb2cc"],
    motif: "M0-11 2-3.5l7.5-2L4 0l5.5 5.5-7.5-2L0 11l-2-7.5-7.5 2L-4 0l-5.5-5.5 7.5 2z",
    accent: "#6fb3dd",
  },
  // A clay ring under a big top.
  kara: {
    turf: ["#cf9464", "#6e4733"],
    verge: ["#7a3f6e", "#35203c"],
    sky: ["#fbe2b0", "#2c1d45"],
    skyline:
      "M6 50V36q22-4 32-20V6l9 3-7 3v4q10 12 18 14Q72 22 79 10V0l10 3-8 3v4q7 12 21 20 8-2 18-14V6l9 3-7 3v4q10 16 32 20v14z",
    far: ["#b93225", "#8f3a45"],
    motif: "M2-11-7 2h6l-2 9L7-3H1z",
    accent: "#f0bd4c",
  },
  // A clearing among firs.
  foret: {
    turf: ["#5c9450", "#294d33"],
    verge: ["#2f5a35", "#14281e"],
    sky: ["#e2efc4", "#16303a"],
    skyline:
      "M0 50V30l10-22 9 22h-4l7 10 8-16h-4L37 2l11 22h-4l10 18 10-24 10 24 8-14h-4l10-22 10 22h-4l9 14 9-20h-3l10-20 10 20h-4l9 18 12-26 10 22v14z",
    far: ["#2b6240", "#0e2119"],
    motif: "M0-11 6-3H3l6 9H2v4h-4V6h-7l6-9h-3z",
    accent: "#86bd62",
  },
  // Roses and hearts.
  saint_ballotin: {
    turf: ["#dd9db0", "#6f3f58"],
    verge: ["#fbe3e6", "#3d1f33"],
    sky: ["#fff0dc", "#351c45"],
    skyline:
      "M0 50v-8q14-10 29 0v-9C8 22 20 6 30 16c10-10 22 6 1 17v9q24-10 48 0v-9C48 16 66-6 80 8c14-14 32 8 1 25v9q24-10 48 0v-9c-21-11-9-27 1-17 10-10 22 6 1 17v9q15-10 29 0v8z",
    far: ["#d9486e", "#a83a62"],
    motif: "M0 9C-16-1-8-14 0-6 8-14 16-1 0 9z",
    accent: "#d9486e",
  },
  // An old screen.
  pixel: {
    turf: ["#93ad4b", "#2c3a66"],
    verge: ["#2f3f2a", "#0f1226"],
    sky: ["#d5e39a", "#1a1040"],
    skyline:
      "M0 50V38h8v-8h8v-8h8v8h8v8h16V26h16v16h8V18h8v-8h16v8h8v24h8V30h16v-8h8v8h8v8h16v12zM28 6h20v6H28zm96 0h24v6h-24z",
    far: ["#44602f", "#7a4fd0"],
    motif: "M-3-9h6v3h3v3h3v6H6v3H3v3h-6V6h-3V3h-3v-6h3v-3h3zm0 6v6h6v-6z",
    accent: "#5fe0b0",
  },
};

export const paint = ([day, night]: Paint) => `light-dark(${day}, ${night})`;
