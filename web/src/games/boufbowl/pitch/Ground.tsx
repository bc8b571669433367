import { useMemo } from "preact/hooks";
import { range } from "../../../lib/range";
import { GROUNDS, paint } from "../art/grounds";
import type { StadiumName } from "../types";
import { allCells, area, type Bounds, COLUMN, outline, ROW } from "./hexes";
import { At } from "./marks";

interface Props {
  stadium: StadiumName;
  bounds: Bounds;
  /** The way that the near side attacks. */
  attacks: number;
}

/** All that never moves. It is drawn once, since the players above it are drawn at each frame. */
export function Ground({ stadium, bounds, attacks }: Props) {
  const { half_length, half_width } = bounds;
  return useMemo(() => {
    const { turf, motif, accent } = GROUNDS[stadium];
    const cells = allCells(bounds);
    const column = (wanted: number) => cells.filter((cell) => cell[0] === wanted);
    const [length, width] = [half_length * COLUMN, (half_width + 0.5) * ROW];
    const whole = area(cells);
    const mown = cells.filter(([x]) => Math.round(x / 3) % 2);
    return (
      <g>
        {range(27).flatMap((place) =>
          range(10).map((line) => {
            const y = (line % 2 ? 1 : -1) * (width + 13 + 30 * (line >> 1));
            const x = (place - 13) * 44 + (line & 2) * 11;
            return (
              <At key={`${place} ${line}`} point={[x, y]}>
                <path
                  d={motif}
                  fill={accent}
                  opacity={line < 2 ? 0.9 : 0.3}
                  transform="scale(.6)"
                />
              </At>
            );
          }),
        )}
        <path d={whole} style={{ fill: paint(turf) }} />
        <path d={area(mown)} fill="#fff" opacity="0.07" />
        <path class="bb-end bb-side-0" d={area(column(-attacks * half_length))} />
        <path class="bb-end bb-side-1" d={area(column(attacks * half_length))} />
        <path class="bb-grid" d={whole} />
        <g class="bb-chalk">
          <path d={outline(cells)} />
          <path
            d={[0, length - COLUMN, COLUMN - length]
              .map((x) => `M${x} ${-width + 4}V${width - 4}`)
              .join("")}
          />
          <circle cy={-ROW / 4} r={2.5 * ROW} />
        </g>
        <At point={[0, -ROW / 4]}>
          <path d={motif} fill="#fff" opacity="0.2" transform="scale(3)" />
        </At>
        {[0.35, 0.6, 0.85].map((share) => (
          <path
            key={share}
            class="bb-way"
            d={`M${attacks * share * length} -22l${attacks * 13} 18 ${-attacks * 13} 18`}
          />
        ))}
      </g>
    );
  }, [stadium, half_length, half_width, attacks]);
}
