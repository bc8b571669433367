import type { ComponentChildren } from "preact";
import { classes } from "../../../lib/classes";
import { between, gap, type Point, polyline, turned } from "./hexes";

/** Its children stand upright at this point, whichever way the pitch is turned. */
export function At({ point, children }: { point: Point; children: ComponentChildren }) {
  return (
    <g transform={`translate(${point[0].toFixed(2)} ${point[1].toFixed(2)})`}>
      <g class="bb-upright">{children}</g>
    </g>
  );
}

export type Tone = "plain" | "good" | "bad";

interface LabelProps {
  point: Point;
  text: string;
  tone?: Tone;
  /** In lines of text. */
  above?: number;
}

export function Label({ point, text, tone = "plain", above = 0 }: LabelProps) {
  return (
    <At point={point}>
      <text class={`bb-label bb-${tone}`} dy={`${0.35 - above}em`}>
        {text}
      </text>
    </At>
  );
}

interface ArrowProps {
  points: Point[];
  kind: "move" | "tackle" | "pass";
  /** How far before the last point its tip stops. */
  short?: number;
  faint?: boolean;
}

export function Arrow({ points, kind, short = 0, faint }: ArrowProps) {
  const [before, end] = points.slice(-2);
  if (!before || !end || gap(before, end) === 0) return null;
  const back = (units: number) => between(end, before, units / gap(before, end));
  const [tip, neck] = [back(short), back(short + 7)];
  const barbs = [30, -30].map((angle): Point => {
    const [x, y] = turned([neck[0] - tip[0], neck[1] - tip[1]], angle);
    return [tip[0] + x, tip[1] + y];
  });
  const shaft = polyline([...points.slice(0, -1), tip]);
  const head = polyline(barbs.toSpliced(1, 0, tip));
  return (
    <g class={classes("bb-arrow", `bb-${kind}`, faint && "bb-faint")}>
      <path class="bb-edge" d={shaft + head} />
      <path class="bb-shaft" d={shaft} />
      <path d={head} />
    </g>
  );
}
