import { expect, test } from "vitest";
import { carried, clamped, drawnBox, pointAt } from "./camera";
import {
  type Cell,
  cellAt,
  cellsIn,
  centre,
  indexOf,
  nearest,
  type Point,
  STEPS,
  stepped,
} from "./hexes";

const SIZE = { width: 12, height: 7 };
const PANE = { width: 900, height: 700 };
const gap = (cell: Cell, [x, y]: Point) => Math.hypot(centre(cell)[0] - x, centre(cell)[1] - y);

test("the six neighbours lie one cell away, and a point belongs to the nearest centre", () => {
  for (const [x, y] of STEPS) expect(gap({ x, y }, [0, 0])).toBeCloseTo(100, 0);
  expect(cellAt([-349, 87])).toEqual({ x: -4, y: 1 });
  expect(cellAt([100, 56])).toEqual({ x: 1, y: 0 });
  expect(cellAt([140, 50])).toEqual({ x: 1, y: 1 });
});

test("a step over any edge of the map goes the short way round", () => {
  for (const size of [SIZE, { width: 3, height: 100 }, { width: 100, height: 3 }])
    for (const from of [
      { x: 0, y: 0 },
      { x: size.width - 1, y: size.height - 1 },
    ])
      for (const [right, down] of STEPS) {
        const to = { x: from.x + right, y: from.y + down };
        const index = indexOf(to, size);
        const onTheMap = { x: index % size.width, y: Math.floor(index / size.width) };
        expect(nearest(onTheMap, centre(from), size)).toEqual(to);
      }
});

test("every point of the pane is on a cell that is drawn, and few others are", () => {
  const camera = { at: [-12_345, 6789] as Point, zoom: 0.8 };
  const drawn = cellsIn(drawnBox(camera, PANE));
  for (let x = -450; x <= 450; x += 50)
    for (let y = -350; y <= 350; y += 50) {
      const cell = cellAt(pointAt(camera, [x, y]));
      expect(drawn).toContainEqual(cell);
    }
  expect(drawn.length).toBeLessThan(200);
});

test("zooming keeps what is under the finger, and stops at the whole of the largest map", () => {
  const camera = { at: [300, 200] as Point, zoom: 1 };
  expect(pointAt(carried(camera, [50, -20], [10, 10], 0.5), [10, 10])).toEqual([350, 180]);
  const farthest = clamped(0, PANE, { width: 100, height: 100 });
  expect(farthest * 100 * 100).toBeLessThan(PANE.width);
  expect(cellsIn(drawnBox({ ...camera, zoom: farthest }, PANE)).length).toBeLessThan(35_000);
});

test("the up and down keys keep to a column", () => {
  const twice = (arrow: Point) => centre(stepped(stepped({ x: 2, y: 1 }, arrow), arrow));
  expect([twice([0, -1]), twice([0, 1])]).toEqual([
    [250, -87],
    [250, 261],
  ]);
});
