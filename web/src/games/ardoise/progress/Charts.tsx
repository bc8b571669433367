import type { Schemas } from "../../../api/types";
import { formatDay, formatNumber } from "../../../i18n/format";
import type { SumKind } from "../types";
import { ardoiseWords } from "../words";

const [WIDTH, HEIGHT, LEFT, EDGE] = [360, 170, 38, 12];
const GRID_STEPS = [10, 25, 50, 100, 250, 1000];

export function RatingChart({ changes }: { changes: Schemas["RatingChange"][] }) {
  const t = ardoiseWords().progress;
  const [first, last] = [changes[0], changes.at(-1)];
  if (!first || !last) return <p class="empty">{t.noRating}</p>;
  const ratings = [first.rating - first.change, ...changes.map(({ rating }) => rating)];
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = GRID_STEPS.find((each) => (most - least) / each <= 4) ?? 1000;
  const low = Math.floor(least / step) * step;
  const lines = Math.max(Math.ceil((most - low) / step), 1);
  const x = (index: number) => LEFT + (index * (WIDTH - LEFT - EDGE)) / changes.length;
  const y = (rating: number) =>
    HEIGHT - EDGE - ((rating - low) / (lines * step)) * (HEIGHT - 2 * EDGE);
  return (
    <>
      <svg
        class="ar-chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t.ratingTold(changes.length, least, most, last.rating)}
      >
        {Array.from({ length: lines + 1 }, (_, line) => low + line * step).map((rating) => (
          <g key={rating}>
            <path class="ar-grid" d={`M${LEFT} ${y(rating)}H${WIDTH - EDGE}`} />
            <text x={LEFT - 5} y={y(rating) + 4}>
              {rating}
            </text>
          </g>
        ))}
        <polyline points={ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ")} />
        <circle cx={x(changes.length)} cy={y(last.rating)} r="4" />
      </svg>
      <p class="row apart small soft">
        <span>{formatDay(first.at)}</span>
        <span>{formatDay(last.at)}</span>
      </p>
    </>
  );
}

export function SumsChart({ sums }: { sums: Schemas["SumRecord"][] }) {
  const t = ardoiseWords();
  if (sums.length === 0) return <p class="empty">{t.progress.noSums}</p>;
  const slowest = Math.max(...sums.map(({ mean_ms }) => mean_ms), 1);
  const kinds = Object.keys(t.kinds) as SumKind[];
  const bar = (share: number, text: string) => (
    <td class="ar-bar">
      {text}
      <i style={{ transform: `scaleX(${share})` }} />
    </td>
  );
  return (
    <table class="ar-table">
      <thead>
        <tr>
          <th class="ar-who">{t.sheet.kind}</th>
          <th>{t.progress.accuracy}</th>
          <th>{t.progress.speed}</th>
        </tr>
      </thead>
      <tbody>
        {kinds.flatMap((kind) =>
          sums
            .filter((each) => each.kind === kind)
            .map(({ asked, right, mean_ms }) => (
              <tr key={kind}>
                <td class="ar-who">
                  {t.kinds[kind]}{" "}
                  <span class="small soft">
                    {right}/{asked}
                  </span>
                </td>
                {bar(right / asked, t.progress.percent(Math.round((100 * right) / asked)))}
                {bar(
                  mean_ms / slowest,
                  right ? t.progress.seconds(formatNumber(Math.round(mean_ms / 100) / 10)) : "–",
                )}
              </tr>
            )),
        )}
      </tbody>
    </table>
  );
}
