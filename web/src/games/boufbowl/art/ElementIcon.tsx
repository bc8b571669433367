import type { Element } from "../types";
import "./art.css";

const SHAPES: Record<Element, string> = {
  earth: "M1 21 9 4l5 9 3-4 6 12z",
  fire: "M11 1c1 5 9 8 9 14a8 8 0 0 1-16 0q0-4 3-7 0 4 2 4 3-3 2-11z",
  air: "M22 2C9 2 4 10 5 17l-3 4 2 1 3-3q7 1 11-5l-4-1 6-2z",
  water: "M12 1c3 6 8 9 8 14a8 8 0 0 1-16 0c0-5 5-8 8-14z",
};

export function ElementIcon({ of }: { of: Element }) {
  return (
    <svg class={`bb-element bb-${of}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[of]} />
    </svg>
  );
}
