import { formatNumber } from "../../../i18n/format";
import { classes } from "../../../lib/classes";
import { PieceFace } from "../chalk/PieceFace";
import type { Frame } from "./frames";

/** Its column and row from 0, with the opponent's back row at the top. */
function placeOf(spot: string): [number, number] {
  const slot = Number(spot.slice(1)) - 1;
  const depth = slot >> 2;
  return [slot % 4, spot[0] === "a" ? 2 + depth : 1 - depth];
}

/** The two armies at one step of a combat, with a line for each hit. */
export function Field({ frame }: { frame: Frame }) {
  const hits = frame.strikes.flatMap(({ source, hits }) =>
    hits.map(({ target }) => [source, target] as const),
  );
  return (
    <div class={classes("ar-field", frame.step === "end" && "ar-ended")} aria-hidden="true">
      {frame.fighters.map(({ id, spot, piece, shield, change, fallen }) => {
        const [x, y] = placeOf(spot);
        return (
          <div
            key={id}
            class={classes("ar-fighter", fallen && "ar-fallen")}
            style={{ transform: `translate(${x * 100}%, ${y * 100}%)` }}
          >
            <div class="ar-cell">
              <PieceFace piece={piece} shield={shield} />
            </div>
            {change && (
              <b key={frame.key} class={`ar-change ar-${change.of}`}>
                {formatNumber(change.by, { signed: true })}
              </b>
            )}
          </div>
        );
      })}
      <svg
        key={frame.key}
        class="ar-hits"
        viewBox="0 0 4 4"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {hits.map(([source, target]) => {
          const [[x1, y1], [x2, y2]] = [placeOf(source), placeOf(target)];
          const [aside, way] = source[0] === "a" ? [0.84, -1] : [0.16, 1];
          const path = `M${x1 + aside} ${y1 + 0.5 + 0.1 * way}L${x2 + aside} ${y2 + 0.5 + 0.05 * -way}`;
          return (
            <g key={source + target} class={`ar-from-${source[0]}`}>
              <path d={path} />
              <path class="ar-point" d={`M${x2 + aside} ${y2 + 0.5 + 0.05 * -way}h0.001`} />
            </g>
          );
        })}
      </svg>
    </div>
  );
}
