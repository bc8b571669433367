import type { ClassName } from "../types";
import "./art.css";

const INK = "#33231a";
const BONE = "#fffdf5";
const STEEL = "#b9c7d4";
const WOOD = "#b57a42";
const GOLD = "#f0bd4c";
const RED = "#d23c2c";
const LEAF = "#58ab4a";

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Shapes from the back to the front, each with its paint, in a square of 32. */
const EMBLEMS: Record<ClassName, [path: string, fill?: string][]> = {
  // A drawn bow.
  cra: [
    ["M13 2 5 16l8 14"],
    ["M13 2c14 5 14 23 0 28 8-7 8-21 0-28z", LEAF],
    ["M4 16h22"],
    ["m24 12 7 4-7 4z", STEEL],
    ["M1 12h4l4 4-4 4H1l3-4z", RED],
  ],
  // A die with a cat's ears.
  ecaflip: [
    ["M5 12 4 2l10 6h4l10-6-1 10z", "#ee9a3c"],
    ["M9 8h14q4 0 4 4v13q0 4-4 4H9q-4 0-4-4V12q0-4 4-4z", BONE],
    [disc(11, 14, 1.5) + disc(21, 14, 1.5) + disc(11, 24, 1.5) + disc(21, 24, 1.5), INK],
    [disc(16, 19, 2), RED],
  ],
  // A winged flask.
  eniripsa: [
    ["M11 16Q1 17 1 6q8 0 11 8zm10 0q10 1 10-10-8 0-11 8z", "#bfe9f5"],
    ["M13 5v7a9.3 9.3 0 1 0 6 0V5z", "#f47fb0"],
    ["M12 2h8v4h-8z", WOOD],
    ["M14 15h4v4h4v4h-4v4h-4v-4h-4v-4h4z", BONE],
  ],
  // A spade and a coin.
  enutrof: [
    ["M10 5h4v12h-4zM6 1.5h12V6H6z", WOOD],
    ["M4 15h16v7q0 6-8 9-8-3-8-9z", STEEL],
    [disc(23, 21, 7.5), GOLD],
    ["m23 17 3 4-3 4-3-4z", BONE],
  ],
  // A quartered shield.
  feca: [
    ["M16 2q6 4 12 3v11q0 10-12 14Q4 26 4 16V5q6 1 12-3z", "#4f8fdc"],
    ["M16 2v14H4V5q6 1 12-3zm0 14h12q0 10-12 14z", BONE],
    [disc(16, 16, 3.5), GOLD],
  ],
  // A broad sword.
  iop: [
    ["m30 2-1 9-13 12-7-7L21 3z", STEEL],
    ["M25 7 13 19"],
    ["m9 19 4 4-7 7-4-4z", RED],
    ["m7 11 14 14-3 3L4 14z", GOLD],
  ],
  // A paw.
  osamodas: [
    ["M16 15q4 0 6 5 5 5 1 8-2 2-7 0-5 2-7 0-4-3 1-8 2-5 6-5z", "#9a6a48"],
    [disc(5, 15, 3.3) + disc(11.5, 7.5, 3.8) + disc(20.5, 7.5, 3.8) + disc(27, 15, 3.3), "#9a6a48"],
  ],
  // A barrel with a bamboo shoot.
  pandawa: [
    ["M16 9Q17 1 27 2q-2 7-11 7zm0 0Q14 2 7 3q1 6 9 6z", LEAF],
    ["M8 9h16q6 10 0 21H8Q2 19 8 9z", "#dba45e"],
    ["M13 9q-2 10 0 21m6-21q2 10 0 21"],
    ["M6.3 13h19.4l.8 3h-21zm-.8 10h21l-.8 3H6.3z", BONE],
  ],
  // A lit bomb.
  roublard: [
    ["m17 10 3-4 5 4-3 4z", STEEL],
    [disc(14, 20, 10.5), "#4a4a5c"],
    ["M7 19q1-6 7-6-4 2-4 7z", BONE],
    ["m26 0 1.5 3.5L31 4l-2.5 2.5L29 10l-3-2-3 1 .5-3.5L21 3l3.5-.2z", GOLD],
  ],
  // A bandaged heart.
  sacrieur: [
    ["M16 30C-6 16 4-3 16 8 28-3 38 16 16 30z", RED],
    ["m6 18 17-9 3 5.5-17 9z", BONE],
    ["m13 14.5 3 5m3-8 3 5"],
  ],
  // A seedling.
  sadida: [
    ["M16 26V14"],
    ["M16 18Q2 20 2 7q13-1 14 11z", "#8fcf5a"],
    ["M16 15Q14 2 30 2q1 14-14 13z", LEAF],
    ["m16 15 8-8M16 18l-8-6"],
    ["M6 30q2-7 10-7t10 7z", WOOD],
  ],
  // A skull in a hood.
  sram: [
    ["M16 1Q31 10 29 30H3Q1 10 16 1z", "#6b4a9c"],
    ["M16 9q9 0 9 9 0 4-4 5v5H11v-5q-4-1-4-5 0-9 9-9z", BONE],
    [disc(12, 18, 1.8) + disc(20, 18, 1.8), INK],
    ["M14.3 28v-3m3.4 3v-3"],
  ],
  // An hourglass.
  xelor: [
    ["M8 5h16q0 8-6 11 6 3 6 11H8q0-8 6-11-6-3-6-11z", "#bfe9f5"],
    ["M10 10h12l-6 6zm-1 17 7-6 7 6z", GOLD],
    ["M5 1.5h22V5H5zM5 27h22v3.5H5z", "#3f5fb0"],
  ],
  // A mask of two colours.
  zobal: [
    ["M16 4Q9 5 4 2q-2 22 12 29z", "#35a8a0"],
    ["M16 4q7 1 12-2 2 22-12 29z", GOLD],
    ["M7 11q5-1 6 4-5 1-6-4zm18 0q-5-1-6 4 5 1 6-4z", INK],
    ["M10 20q6 3 12 0-2 6-6 6t-6-6z", BONE],
  ],
};

/** For use inside another drawing: it fills the square from 0 to 32. */
export function EmblemShapes({ of }: { of: ClassName }) {
  return (
    <g stroke={INK} stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">
      {EMBLEMS[of].map(([path, fill = "none"]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </g>
  );
}

/** A class's emblem on a cream disc. Its size is the CSS variable `--emblem`. */
export function Emblem({ of }: { of: ClassName }) {
  return (
    <svg class="bb-emblem" viewBox="-6 -6 44 44" aria-hidden="true">
      <circle cx="16" cy="16" r="21" fill="#fff3d6" stroke={INK} stroke-width="1.5" />
      <EmblemShapes of={of} />
    </svg>
  );
}
