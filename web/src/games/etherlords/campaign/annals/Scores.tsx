import { formatNumber } from "../../../../i18n/format";
import { language } from "../../../../i18n/language";
import { csv } from "../../../../lib/csv";
import { download } from "../../../../lib/download";
import { range } from "../../../../lib/range";
import { SHAPES } from "../../map/art";
import { NATIONS } from "../../names";
import type { View } from "../../types";
import { etherlordsWords } from "../../words";
import { playersOf } from "../people";
import { campaignWords } from "../words";
import type { Chronicle } from "./chronicle";
import { Standings } from "./Standings";

export function Scores({ view, chronicle: { scores } }: { view: View; chronicle: Chronicle }) {
  const t = campaignWords().scores;
  const { nations } = etherlordsWords();
  const heads = [t.turn, ...NATIONS.map((nation) => nations[nation])];
  const rows = scores.map((each) => [
    each.turn,
    ...NATIONS.map((nation) => each.scores[nation] ?? 0),
  ]);

  function save() {
    const players = [t.players, ...NATIONS.map((nation) => playersOf(view, nation))];
    // French and Russian spreadsheets split on semicolons.
    const text = csv([heads, players, ...rows], language.value === "en" ? "," : ";");
    download("etherlords-scores.csv", text, "text/csv");
  }

  return (
    <>
      <h2>{view.ending === "played_out" ? t.final : t.standings}</h2>
      <Standings view={view} />
      {scores.length === 0 ? (
        <p class="soft">{t.none}</p>
      ) : (
        <>
          <h3>{t.byTurn}</h3>
          <Chart scores={scores} />
          <details>
            <summary>{t.table}</summary>
            <table class="el-table small">
              <thead>
                <tr>
                  {heads.map((head) => (
                    <th key={head} scope="col">
                      {head}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <tr key={row[0]}>
                    {row.map((value, column) => (
                      <td key={heads[column]}>{formatNumber(value)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </details>
          <button type="button" class="button" onClick={save}>
            {t.save}
          </button>
        </>
      )}
    </>
  );
}

const PLOT = { left: 64, right: 326, top: 12, bottom: 196 };

/** Round numbers from 0, in at most five steps, the last of which is at least `most`. */
function ticks(most: number): number[] {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const step = unit * ([1, 2, 5].find((each) => each * unit * 5 >= most) ?? 10);
  return range(Math.max(1, Math.ceil(most / step)) + 1).map((index) => index * step);
}

function Chart({ scores }: Pick<Chronicle, "scores">) {
  const turns = scores.length;
  const levels = ticks(Math.max(...Object.values(scores.at(-1)?.scores ?? {})));
  const top = levels.at(-1) ?? 1;
  const x = (turn: number) => PLOT.left + ((PLOT.right - PLOT.left) * turn) / turns;
  const y = (score = 0) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / top;
  const every = Math.ceil(turns / 8);
  return (
    <svg
      class="el-chart"
      viewBox="0 0 340 220"
      role="img"
      aria-label={campaignWords().scores.byTurn}
    >
      {levels.map((level) => (
        <g key={level}>
          <path class="el-rule" d={`M${PLOT.left} ${y(level)}H${PLOT.right}`} />
          <text x={PLOT.left - 6} y={y(level) + 4} text-anchor="end">
            {formatNumber(level, { compact: top >= 100_000 })}
          </text>
        </g>
      ))}
      {ticks(turns)
        .filter((turn) => turn <= turns)
        .map((turn) => (
          <text key={turn} x={x(turn)} y={PLOT.bottom + 18} text-anchor="middle">
            {turn}
          </text>
        ))}
      {NATIONS.map((nation) => {
        const points = scores.map((each) => `${x(each.turn)} ${y(each.scores[nation])}`);
        return (
          <g key={nation} class={`el-${nation}`}>
            <path class="el-curve" d={`M${x(0)} ${y(0)}L${points.join("L")}`} />
            {points
              .filter((_, index) => (turns - 1 - index) % every === 0)
              .map((point) => (
                <path
                  key={point}
                  class="el-dot"
                  d={SHAPES[nation]}
                  transform={`translate(${point}) scale(.28)`}
                />
              ))}
          </g>
        );
      })}
    </svg>
  );
}
