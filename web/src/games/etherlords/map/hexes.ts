/** Axial hexes on a torus. Cells and points are on the endless plane that its copies tile. */

export interface Cell {
  x: number;
  y: number;
}
export interface Size {
  width: number;
  height: number;
}
export type Point = [number, number];
export interface Box extends Size {
  left: number;
  top: number;
}

export const ACROSS = 100;
export const DOWN = 87;

/** Clockwise from the east. The side towards `STEPS[i]` runs from `CORNERS[i]` to the next. */
export const STEPS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
export const CORNERS: Point[] = [
  [50, -29],
  [50, 29],
  [0, 58],
  [-50, 29],
  [-50, -29],
  [0, -58],
];

const modulo = (value: number, by: number) => ((value % by) + by) % by;

/** The same for every copy of a cell. */
export const indexOf = ({ x, y }: Cell, { width, height }: Size) =>
  modulo(y, height) * width + modulo(x, width);

export const centre = ({ x, y }: Cell): Point => [ACROSS * (x + y / 2), DOWN * y];

const inRow = (y: number, across: number): Cell => ({ x: Math.round(across / ACROSS - y / 2), y });

function closest(cells: Cell[], [across, down]: Point): Cell {
  const gap = (cell: Cell) => Math.hypot(centre(cell)[0] - across, centre(cell)[1] - down);
  return cells.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
}

export function cellAt(point: Point): Cell {
  const above = Math.floor(point[1] / DOWN);
  return closest([inRow(above, point[0]), inRow(above + 1, point[0])], point);
}

/** The copy of a cell that lies nearest to a point. */
export function nearest(cell: Cell, point: Point, { width, height }: Size): Cell {
  const laps = Math.round((point[1] / DOWN - cell.y) / height);
  const copies = [laps, laps - 1, laps + 1].map((lap) => {
    const y = cell.y + lap * height;
    return { x: cell.x + width * Math.round((inRow(y, point[0]).x - cell.x) / width), y };
  });
  return closest(copies, point);
}

/** Every cell that shows in a box. */
export function cellsIn({ left, top, width, height }: Box): Cell[] {
  const cells = [];
  for (let y = Math.floor(top / DOWN); y <= Math.ceil((top + height) / DOWN); y++) {
    const last = inRow(y, left + width).x;
    for (let x = inRow(y, left).x; x <= last; x++) cells.push({ x, y });
  }
  return cells;
}

/** One copy of each cell, all as near to the first as can be. */
export function gathered(cells: Cell[], size: Size): Cell[] {
  const middle = centre(cells[0] ?? { x: 0, y: 0 });
  return cells.map((cell) => nearest(cell, middle, size));
}

export function boxAround(cells: Cell[], margin: number): Box {
  const points = cells.length > 0 ? cells.map(centre) : [[0, 0] as Point];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return {
    left,
    top,
    width: Math.max(...xs) + margin - left,
    height: Math.max(...ys) + margin - top,
  };
}

export const middleOf = (box: Box): Point => [box.left + box.width / 2, box.top + box.height / 2];

/** Up and down zigzag, so that they keep to a column. */
export function stepped({ x, y }: Cell, [right, down]: Point): Cell {
  return { x: x + right + Math.floor(y / 2) - Math.floor((y + down) / 2), y: y + down };
}
