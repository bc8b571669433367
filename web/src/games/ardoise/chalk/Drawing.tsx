import type { UnitName } from "../types";

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const legs = (left: number, right: number, hip: number) =>
  `M${left} ${hip}V45h-3M${right} ${hip}V45h3`;

/** Each unit's lines, and its dots as x and y in turn, in a square of 48. */
const DRAWINGS: Record<UnitName, [string, number[]]> = {
  plus: [
    `M18 4h12v11h11v12H30v11H18V27H7V15h11zM20 24q4 3.5 8 0${legs(21, 27, 38)}`,
    [20, 19, 28, 19],
  ],
  moins: [`M5 15h38v16H5zM15 19l6 2m12-2-6 2M21 28h6${legs(17, 31, 31)}`, [18, 24, 30, 24]],
  pair: [
    "M13 16C12 3 33 2 33 15c0 9-17 14-21 27h25c3-2 4-5 4-8M13 16l-6 2 6 2zM21 37q7-6 14-2",
    [19, 13],
  ],
  impair: [
    "M13 16c4-7 19-6 19 3 0 4-5 7-11 7 7 0 13 2 13 9 0 11-17 12-22 4M15 10l16-2M19 9l-1-6 8-1 1 6",
    [25, 18, 41, 22, 41, 29, 41, 36],
  ],
  retenue: [
    `${ring(24, 15, 12)}M20 12l5-4v14M22 27h4M24 28c-5 4 5 7 0 12M8 44h32M35 36v-7m-3 3 3-4 3 4`,
    [],
  ],
  boulier: [
    `M6 6h36v32H6zM6 14h36M6 22h36M6 30h36${[13, 20, 35].map((x) => ring(x, 14, 2.5)).join("")}${ring(13, 22, 2.5)}${ring(28, 30, 2.5)}${ring(35, 30, 2.5)}${legs(15, 33, 38)}`,
    [],
  ],
  carre: [
    `M7 11h27v27H7zM16 31h9M13 19h5m5 0h5M37 6c0-5 7-5 7 0 0 2-5 4-7 7h8${legs(15, 26, 38)}`,
    [16, 23, 25, 23],
  ],
  zero: [
    `M24 3C8 3 8 39 24 39S40 3 24 3zM17 17q2 2 4 0m6 0q2 2 4 0${ring(24, 27, 2.5)}M12 23l-6 5m30-5 6 5${legs(20, 28, 38)}`,
    [],
  ],
  premier: ["M11 19h26C29 27 24 35 22 45M18 32h17M13 14l-2-10 7 5 6-7 6 7 7-5-2 10z", [24, 10]],
  jumeau: [
    `${ring(14, 11, 7.5)}${ring(34, 11, 7.5)}M14 19v15l-5 11m5-11 5 11M34 19v15l-5 11m5-11 5 11M5 29l9-5 10 6 10-6 9 5`,
    [11, 10, 17, 10, 31, 10, 37, 10],
  ],
  double: [
    "M4 19l13 15m0-15L4 34M23 17c0-12 19-12 19 0 0 8-13 13-19 22h20M8 44h14m5 0h13M6 10l3 3m5-8 1 5",
    [33, 17],
  ],
  modulo: [
    `M39 13A17 17 0 1 0 41 23M40 5v8h-8M24 12v10l7 5${legs(17, 31, 37)}`,
    [12, 22, 24, 34, 16, 13, 16, 31],
  ],
  delta: [`M24 3 43 38H5zM15 28q9-10 18 0-9 8-18 0z${legs(16, 32, 38)}`, [24, 27.5]],
  diviseur: [
    `M12 21h27l6 3-6 3H12M12 16v16M12 24H4${ring(26, 10, 4.5)}${ring(26, 38, 4.5)}`,
    [26, 10, 26, 38],
  ],
  moyenne: [
    `M24 12v31m-9 1h18M8 14h32M8 14 3 29h11zm32 0-6 15h11zM3 29q5.5 8 11 0m20 0q5.5 8 11 0${ring(24, 7, 3.5)}`,
    [],
  ],
  puissance: [
    `M6 19c9 0 11 22 22 22M27 19c-9 0-12 22-22 22M39 3l-9 13h7l-3 11 11-15h-7l4-9z`,
    [13, 12, 21, 12],
  ],
  sigma: [`M39 13V7H9l17 15L9 38h30v-6${legs(17, 31, 38)}M33 23q3 3 7 0`, [33, 17, 40, 17]],
  fibo: [
    "M21 25a2 2 0 1 1 2 2 5 5 0 0 1-5-5 7 7 0 0 1 7-6 10 10 0 0 1 8 11A13 13 0 0 1 19 38 16 16 0 0 1 5 22 16 16 0 0 1 20 7M3 43h33c6 0 6-9 6-17m0 0-4-10m4 10 3-10",
    [38, 14, 45, 14],
  ],
  pi: [
    `M4 22c2-5 5-6 9-6h31M18 16c0 12-1 21-7 28H7M31 16v21c0 8 9 8 11 2${ring(19, 9, 4)}${ring(30, 9, 4)}`,
    [20, 9, 31, 9],
  ],
  moitie: [
    "M21 8a17 17 0 0 0 0 34zM28 6a17 17 0 0 1 0 34zM28 15l7-7M28 23l12-11M28 31l16-13M30 39l15-12M12 31q3 2 6 0",
    [14, 21],
  ],
};

export const UNITS = Object.keys(DRAWINGS) as UnitName[];
const CHALKS = ["#f2f0e6", "#ffe08a", "#9fdcf5", "#ffb3cf"];

/** The chalk's colour is the unit's rank. */
export function Drawing({ unit, rank }: { unit: UnitName; rank: number }) {
  const [lines, dots] = DRAWINGS[unit];
  const dotted = dots.map((at, index) => (index % 2 ? ` ${at}h.1` : `M${at}`)).join("");
  return (
    <svg
      class="ar-drawing"
      viewBox="0 0 48 48"
      aria-hidden="true"
      fill="none"
      stroke={CHALKS[rank - 1]}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={lines} stroke-width="3" opacity="0.25" stroke-dasharray="1 2.6 4 2" />
      <path d={lines} stroke-width="1.7" stroke-dasharray="13 1.9 7 1.8 21 2" />
      <path d={dotted} stroke-width="3.2" />
    </svg>
  );
}
