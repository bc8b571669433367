import { range } from "../../../lib/range";
import type { Cell } from "../types";

/** In the drawing's units, with the columns running left to right. */
export type Point = [number, number];

export interface Bounds {
  half_length: number;
  half_width: number;
}

/** From a cell's centre to a corner. */
export const RADIUS = 10;
export const COLUMN = 1.5 * RADIUS;
export const ROW = Math.sqrt(3) * RADIUS;

/** In half rows: the odd columns are half a cell lower. */
const height = ([column, row]: Cell) => 2 * row + (column & 1);

export const sameCell = (a: Cell | null, b: Cell | null) => a?.[0] === b?.[0] && a?.[1] === b?.[1];

export function distance(a: Cell, b: Cell): number {
  const across = Math.abs(a[0] - b[0]);
  return Math.max(across, (across + Math.abs(height(a) - height(b))) / 2);
}

export const centre = (cell: Cell): Point => [cell[0] * COLUMN, ((height(cell) - 0.5) * ROW) / 2];

export const gap = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export function turned([x, y]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

export function allCells({ half_length, half_width }: Bounds): Cell[] {
  return range(2 * half_length + 1).flatMap((column) =>
    range(2 * half_width + 1).map((row): Cell => [column - half_length, row - half_width]),
  );
}

/** The item with the lowest cost. */
export function least<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  let best: { item: T; cost: number } | undefined;
  for (const item of items) {
    const own = cost(item);
    if (!best || own < best.cost) best = { item, cost: own };
  }
  return best?.item;
}

export const nearest = (cells: Cell[], point: Point) =>
  least(cells, (cell) => gap(centre(cell), point));

/** The cell so many steps from `from` that lies best on the line through `goal`. */
export function towards(from: Cell, goal: Cell, steps: number, bounds: Bounds): Cell {
  const far = distance(from, goal);
  if (far === 0) return from;
  const ring = allCells(bounds).filter((cell) => distance(from, cell) === steps);
  return nearest(ring, between(centre(from), centre(goal), steps / far)) ?? goal;
}

/** One column or one row further, whichever `way` points along. It stops at the edge. */
export function shifted(cell: Cell, [x, y]: Point, { half_length, half_width }: Bounds): Cell {
  const within = (value: number, most: number) => Math.max(-most, Math.min(most, value));
  return [
    within(cell[0] + Math.round(x), half_length),
    within(cell[1] + Math.round(y), half_width),
  ];
}

const CORNERS = range(7).map((corner) => turned([RADIUS, 0], 60 * corner));
/** In columns and half rows: the neighbour across the side that begins at each corner. */
const ACROSS: Point[] = [
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
  [0, -2],
  [1, -1],
];

function corners(cell: Cell): string[] {
  const [x, y] = centre(cell);
  return CORNERS.map(([dx, dy]) => `${(x + dx).toFixed(1)} ${(y + dy).toFixed(1)}`);
}

/** An SVG path that fills these cells. */
export const area = (cells: Cell[]) => cells.map((cell) => `M${corners(cell).join(" ")}z`).join("");

/** An SVG path of the sides that part these cells from all others. */
export function outline(cells: Cell[]): string {
  const inside = new Set(cells.map((cell) => `${cell[0]} ${height(cell)}`));
  return cells
    .flatMap((cell) =>
      ACROSS.map(([dx, dy], side) =>
        inside.has(`${cell[0] + dx} ${height(cell) + dy}`)
          ? ""
          : `M${corners(cell)
              .slice(side, side + 2)
              .join(" ")}`,
      ),
    )
    .join("");
}

export const polyline = (points: Point[]) => `M${points.map((point) => point.join(" ")).join(" ")}`;

/** The nearest of `magnets` if it is within `slack` of the point, or else the nearest of `cells`. */
export function snapped(point: Point, slack: number, magnets: Cell[], cells: Cell[]): Cell {
  const magnet = nearest(magnets, point);
  if (magnet && gap(centre(magnet), point) <= slack) return magnet;
  return nearest(cells, point) ?? [0, 0];
}

/** Whether a tap that may have missed by `slack` could mean more than one of these pieces. */
export const isScrum = (point: Point, slack: number, pieces: Cell[]) =>
  pieces.filter((cell) => gap(centre(cell), point) <= slack).length > 1;

/** The same ends, without the zigzag of a walk from cell to cell. */
export function smoothed(points: Point[]): Point[] {
  if (points.length < 3) return points;
  const middles = points
    .slice(1)
    .map((point, index) => between(points[index] as Point, point, 0.5));
  return [points[0] as Point, ...middles.slice(1, -1), points.at(-1) as Point];
}
