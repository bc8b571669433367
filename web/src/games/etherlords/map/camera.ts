import type { Detail } from "./Ground";
import { ACROSS, type Box, DOWN, middleOf, type Point, type Size } from "./hexes";

export interface Camera {
  /** The point of the plane in the middle of the pane. */
  at: Point;
  /** Pixels for one unit of the plane. */
  zoom: number;
}

const CLOSEST = 1.8;
const FARTHEST = 0.02;
const FRAMED_AT_MOST = 1.15;
const NEAR = 0.62;
const MIDDLE = 0.34;
const DRAWN_AHEAD_PX = 96;

export function detailAt(zoom: number): Detail {
  if (zoom >= NEAR) return "near";
  if (zoom >= MIDDLE) return "middle";
  return zoom >= 0.13 ? "far" : "specks";
}

/** Far enough to see the whole map, unless its copies would make a blur of a narrow one. */
export function clamped(zoom: number, pane: Size, map: Size): number {
  const whole = Math.min(pane.width / (map.width * ACROSS), pane.height / (map.height * DOWN));
  const crowded = Math.sqrt((pane.width * pane.height) / (20_000 * ACROSS * DOWN));
  return Math.min(CLOSEST, Math.max(zoom, Math.min(0.8 * whole, NEAR), crowded, FARTHEST));
}

export function framing(box: Box, pane: Size, map: Size, { legible = false } = {}): Camera {
  const fit = Math.min(pane.width / box.width, pane.height / box.height, FRAMED_AT_MOST);
  return { at: middleOf(box), zoom: clamped(Math.max(fit, legible ? NEAR : 0), pane, map) };
}

/** `offset` is in pixels from the middle of the pane. */
export const pointAt = ({ at, zoom }: Camera, offset: Point): Point => [
  at[0] + offset[0] / zoom,
  at[1] + offset[1] / zoom,
];

/** What lay under `from` comes to lie under `to`, at a new zoom. */
export function carried(camera: Camera, from: Point, to: Point, zoom: number): Camera {
  const [x, y] = pointAt(camera, from);
  return { at: [x - to[0] / zoom, y - to[1] / zoom], zoom };
}

/** Moves as little as will show a point, with this much of the plane around it. */
export function showing(camera: Camera, point: Point, around: number, pane: Size): Camera {
  const within = (middle: number, wanted: number, side: number) => {
    const slack = Math.max(0, side / 2 / camera.zoom - around);
    return Math.min(wanted + slack, Math.max(wanted - slack, middle));
  };
  const [x, y] = camera.at;
  return { ...camera, at: [within(x, point[0], pane.width), within(y, point[1], pane.height)] };
}

/** What is drawn: a little more than shows, and the same until the camera has moved some way. */
export function drawnBox({ at: [x, y], zoom }: Camera, pane: Size): Box {
  const step = 2 ** Math.round(Math.log2(DRAWN_AHEAD_PX / zoom));
  const start = (middle: number, side: number) =>
    Math.floor((middle - side / 2 / zoom) / step) * step;
  const length = (side: number) => (Math.ceil(side / zoom / step) + 1) * step;
  return {
    left: start(x, pane.width),
    top: start(y, pane.height),
    width: length(pane.width),
    height: length(pane.height),
  };
}

/** Comes nearer if the territories' numbers do not show. */
export const numbered = (camera: Camera): Camera =>
  camera.zoom < MIDDLE ? { ...camera, zoom: NEAR } : camera;
