import type { Mode } from "../../../api/types";
import { range } from "../../../lib/range";

const COLOURS = ["#f0bd4c", "#c8402f", "#5f8fd0", "#a26bb0"];

/** A table from above with its seats; partners share a colour and a shape. */
export function ModeSketch({ mode }: { mode: Mode }) {
  const seats = mode.players + mode.bots;
  const pairs = mode.team_size === 2;
  return (
    <svg class="mode-sketch" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="31" fill="#1f6349" stroke="#7a4a26" stroke-width="5" />
      {range(seats).map((seat) => {
        const square = seat >= mode.players || (pairs && seat % 2 === 1);
        const fill = seat >= mode.players ? "#d5dbdf" : COLOURS[pairs ? seat % 2 : seat];
        return (
          <g
            key={seat}
            transform={`rotate(${(seat * 360) / seats})`}
            stroke="#33231a"
            stroke-width="1.5"
          >
            <rect
              x="-5"
              y="6"
              width="10"
              height="14"
              rx="1.5"
              fill="#fffcf4"
              stroke="none"
              transform="rotate(8)"
            />
            <rect x="-10" y="28" width="20" height="20" rx={square ? 4 : 10} fill={fill} />
          </g>
        );
      })}
    </svg>
  );
}
