import { useRef } from "preact/hooks";
import type { Point } from "./hexes";

interface Hearers {
  /** Points are in pixels from the middle of the pane. */
  carry(from: Point, to: Point, growth: number): void;
  tap(at: Point): void;
}

const SLIP_PX = 8;

function offsetOf(event: MouseEvent): Point {
  const { x, y, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  return [event.clientX - x - width / 2, event.clientY - y - height / 2];
}

const apart = (one: Point, other: Point) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const between = (one: Point, other: Point): Point => [
  (one[0] + other[0]) / 2,
  (one[1] + other[1]) / 2,
];

/** The handlers by which a pane is dragged, pinched, wheeled and tapped. */
export function useGestures({ carry, tap }: Hearers) {
  const fingers = useRef(new Map<number, Point>()).current;
  const dragged = useRef(false);
  const lift = (event: PointerEvent) => fingers.delete(event.pointerId);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, offsetOf(event));
      dragged.current = fingers.size > 1;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const [from, to] = [fingers.get(event.pointerId), offsetOf(event)];
      if (!from || (!dragged.current && apart(from, to) < SLIP_PX)) return;
      dragged.current = true;
      fingers.set(event.pointerId, to);
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (!other) return carry(from, to, 1);
      const growth = Math.max(1, apart(to, other)) / Math.max(1, apart(from, other));
      carry(between(from, other), between(to, other), growth);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    // Not on the finger's lifting, or its click would land on whatever the tap has opened.
    onClick(event: MouseEvent) {
      if (!dragged.current) tap(offsetOf(event));
    },
    onWheel(event: WheelEvent) {
      // A map in the middle of a long page must not catch the wheel that scrolls past it.
      const pane = event.currentTarget as Element;
      if (!event.ctrlKey && !pane.matches(":focus, .fills-screen *")) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      carry(offsetOf(event), offsetOf(event), 2 ** (-Math.max(-200, Math.min(200, pixels)) / 400));
    },
  };
}
