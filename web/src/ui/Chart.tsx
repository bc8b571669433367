import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatNumber } from "../i18n/format";
import { ticksAround } from "../lib/ticks";
import "./chart.css";

export interface Series {
  name: string;
  /** One for each of `xs`. A null leaves a gap. */
  values: readonly (number | null)[];
}

interface Props {
  /** The caption, which also names the chart to a screen reader. */
  label: string;
  /** Lines are placed by their `xs`; bars are evenly spaced, each series beside the others. */
  kind?: "lines" | "bars";
  /** Rising, such as moments. */
  xs: readonly number[];
  series: readonly Series[];
  formatX(x: number): string;
  formatY?(y: number): string;
  /** For the axis, where it needs less than `formatY` gives. */
  formatTick?(y: number): string;
  /** Ticks fall on whole numbers. */
  whole?: boolean;
  /** A value that the axis always shows. */
  base?: number;
  height?: number;
}

const [TOP, RIGHT, BOTTOM, LETTER, PAINTS] = [8, 8, 22, 7, 6];

/** Its legend reads out one place: the last, or the one that a pointer or the arrow keys pick. */
export function Chart(props: Props) {
  const { label, kind = "lines", xs, series, formatX, base = 0, height = 170 } = props;
  const formatY = props.formatY ?? formatNumber;
  const formatTick = props.formatTick ?? formatY;
  const [frame, width] = useWidth();
  const [picked, pick] = useState<number | null>(null);
  const last = xs.length - 1;
  const shown = Math.min(picked ?? last, last);

  const known = series.flatMap(({ values }) => values.filter(isKnown));
  const ticks = ticksAround(Math.min(base, ...known), Math.max(base, ...known), props.whole);
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const left = 8 + LETTER * Math.max(...ticks.map((tick) => formatTick(tick).length));
  const room = Math.max(width - left - RIGHT, 1);
  const slot = room / Math.max(xs.length, 1);
  const [start = 0, end = 0] = [xs[0], xs[last]];
  const x = (index: number) =>
    kind === "bars" || start === end
      ? left + slot * (index + 0.5)
      : left + (room * ((xs[index] ?? 0) - start)) / (end - start);
  const y = (value: number) => TOP + ((high - value) / (high - low)) * (height - TOP - BOTTOM);

  const told = (value: number | null | undefined) => (isKnown(value) ? formatY(value) : "–");
  const place = (index: number) => (index < 0 ? "" : formatX(xs[index] ?? 0));
  const reading = series.map(({ name, values }) => `${name} ${told(values[shown])}`).join(", ");
  const marked = last < 0 ? [] : width > 30 * place(last).length ? [0, last >> 1, last] : [0, last];

  function point(event: PointerEvent) {
    const at = event.clientX - (frame.current?.getBoundingClientRect().left ?? 0);
    const distances = xs.map((_, index) => Math.abs(x(index) - at));
    pick(distances.indexOf(Math.min(...distances)));
  }

  function line(values: Series["values"]): string {
    // `h0` draws a point that has no neighbour as a dot.
    const step = (value: number, index: number) =>
      `${isKnown(values[index - 1]) ? "L" : "M"}${x(index)} ${y(value)}h0`;
    return values.map((value, index) => (isKnown(value) ? step(value, index) : "")).join("");
  }

  function bars(values: Series["values"], number: number): string {
    const thick = Math.min((0.8 * slot) / series.length, 40);
    const offset = thick * (number - series.length / 2);
    const bar = (value: number, index: number) =>
      `M${x(index) + offset} ${y(0)}V${y(value)}h${thick}V${y(0)}z`;
    return values
      .map((value, index) => (isKnown(value) && value ? bar(value, index) : ""))
      .join("");
  }

  return (
    <figure class={`chart ${kind}`}>
      <figcaption>{label}</figcaption>
      <div
        ref={frame}
        class="chart-frame"
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={Math.max(last, 0)}
        aria-valuenow={Math.max(shown, 0)}
        aria-valuetext={`${place(shown)}: ${reading}`}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={(event) => event.pointerType === "mouse" && pick(null)}
        onBlur={() => pick(null)}
        onKeyDown={(event) => {
          const to = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: last }[event.key];
          if (to === undefined) return;
          event.preventDefault();
          pick(Math.max(to, 0));
        }}
      >
        <svg width={width} height={height} aria-hidden="true">
          {ticks.map((tick) => (
            <g key={tick}>
              <path class={tick ? "rule" : "rule zero"} d={`M${left} ${y(tick)}h${room}`} />
              <text x={left - 6} y={y(tick) + 4} text-anchor="end">
                {formatTick(tick)}
              </text>
            </g>
          ))}
          {[...new Set(marked)].map((index) => (
            <text
              key={index}
              x={index === 0 ? left : index === last ? left + room : x(index)}
              y={height - 5}
              text-anchor={index === 0 ? "start" : index === last ? "end" : "middle"}
            >
              {place(index)}
            </text>
          ))}
          {picked !== null && shown >= 0 && (
            <path class="rule zero" d={`M${x(shown)} ${TOP}V${height - BOTTOM}`} />
          )}
          {series.map(({ name, values }, number) => (
            <path
              key={name}
              class={`series paint-${number % PAINTS}`}
              d={kind === "bars" ? bars(values, number) : line(values)}
            />
          ))}
        </svg>
      </div>
      <ul class="chart-legend bare-list small" aria-hidden="true">
        <li class="soft">{place(shown)}</li>
        {series.map(({ name, values }, number) => (
          <li key={name}>
            <svg width="22" height="12" aria-hidden="true">
              <path
                class={`series paint-${number % PAINTS}`}
                d={kind === "bars" ? "M9 1h10v10H9z" : "M1 6h20"}
              />
            </svg>
            {name} <strong>{told(values[shown])}</strong>
          </li>
        ))}
      </ul>
    </figure>
  );
}

const isKnown = (value: number | null | undefined): value is number => Number.isFinite(value);

/** The chart is drawn at its real size, so that its text is as large on a phone as on a desk. */
function useWidth() {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [frame, width] as const;
}
