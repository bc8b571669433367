import { isRed, type Suit } from "./deck";

/** Each suit's outline in a box from −10 to 10. */
const OUTLINES: Record<Suit, string> = {
  H: "M0 9.6C-2.6 5.6-9.6 1.6-9.6-3.8c0-6.4 7.8-7.4 9.6-1.4 1.8-6 9.6-5 9.6 1.4C9.6 1.6 2.6 5.6 0 9.6z",
  D: "M0-10.4Q3.4-4.6 8.2 0 3.4 4.6 0 10.4-3.4 4.6-8.2 0-3.4-4.6 0-10.4z",
  S: "M0-10.2C2.6-6 9.2-2.6 9.2 2.2c0 4.8-5.8 5.8-8.2 2.2.2 2.6 1 4.4 2.8 5.6h-7.6C-2 8.8-1.2 7-1 4.4-3.4 8-9.2 7-9.2 2.2-9.2-2.6-2.6-6 0-10.2z",
  C: "M-2.6-1.7a4.6 4.6 0 1 1 5.2 0A4.6 4.6 0 1 1 1 3.8c.1 3 .9 5 2.8 6.2h-7.6C-1.9 8.8-1.1 6.8-1 3.8a4.6 4.6 0 1 1-1.6-5.5z",
};

interface PipProps {
  suit: Suit;
  x: number;
  y: number;
  size: number;
  flipped?: boolean;
  fill?: string;
}

export function Pip({ suit, x, y, size, flipped, fill = "currentColor" }: PipProps) {
  const scale = size / 20;
  const transform = `translate(${x} ${y}) scale(${scale} ${flipped ? -scale : scale})`;
  return <path d={OUTLINES[suit]} transform={transform} fill={fill} stroke="none" />;
}

export function SuitMark({ suit }: { suit: Suit }) {
  return (
    <svg
      class={`suit-mark ${isRed(suit) ? "red" : "black"}`}
      viewBox="-11 -11 22 22"
      aria-hidden="true"
    >
      <path d={OUTLINES[suit]} fill="currentColor" />
    </svg>
  );
}
