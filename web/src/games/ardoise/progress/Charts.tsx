import type { Schemas } from "../../../api/types";
import { formatDay, formatNumber } from "../../../i18n/format";
import { range } from "../../../lib/range";
import { Chart } from "../../../ui/Chart";
import type { SumKind } from "../types";
import { ardoiseWords } from "../words";

export function RatingChart({ changes }: { changes: Schemas["RatingChange"][] }) {
  const t = ardoiseWords();
  const [first] = changes;
  if (!first) return <p class="empty">{t.progress.noRating}</p>;
  const opening = first.rating - first.change;
  return (
    <Chart
      label={t.progress.byCombat}
      xs={range(changes.length + 1)}
      series={[{ name: t.rating, values: [opening, ...changes.map(({ rating }) => rating)] }]}
      formatX={(combat) => formatDay((changes[combat - 1] ?? first).at)}
      formatY={String}
      base={opening}
      whole
    />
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
