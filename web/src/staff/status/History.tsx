import type { Schemas } from "../../api/types";
import { formatNumber, formatTime } from "../../i18n/format";
import { Chart } from "../../ui/Chart";
import { statusWords } from "./words";

type Point = Schemas["StatusPoint"];

const tenths = (value: number) => formatNumber(Math.round(value * 10) / 10);
const capital = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

export function History({ points }: { points: Point[] }) {
  const t = statusWords().charts;
  const over = { xs: points.map((point) => point.at), formatX: formatTime, height: 140 };
  const line = (name: string, read: (point: Point) => number | null) => ({
    name,
    values: points.map(read),
  });
  const each = (field: "matches" | "job_age_ms" | "saga_age_ms", unit = 1) =>
    [...new Set(points.flatMap((point) => point[field].map(({ name }) => name)))].map((name) =>
      line(field === "matches" ? capital(name) : name, (point) => {
        const reading = point[field].find((one) => one.name === name);
        return reading ? reading.value / unit : null;
      }),
    );
  return (
    <section class="sheet status-charts" aria-label={t.title}>
      <Chart
        {...over}
        label={t.moves}
        formatY={tenths}
        series={[
          line(t.all, (point) => point.moves_per_minute / 60),
          line(t.failed, (point) => point.failed_moves_per_minute / 60),
        ]}
      />
      <Chart
        {...over}
        label={t.moveTime}
        formatY={tenths}
        series={[line(t.mean, (point) => point.move_microseconds / 1000 || null)]}
      />
      <Chart
        {...over}
        whole
        label={t.people}
        series={[
          line(t.sockets, (point) => point.sockets),
          line(t.tickets, (point) => point.tickets),
        ]}
      />
      <Chart {...over} whole label={t.matches} series={each("matches")} />
      <Chart {...over} label={t.jobAge} formatY={tenths} series={each("job_age_ms", 1000)} />
      <Chart {...over} label={t.sagaAge} formatY={tenths} series={each("saga_age_ms", 1000)} />
      <Chart
        {...over}
        whole
        label={t.between}
        series={[
          line(t.eventLag, (point) => point.event_lag),
          line(t.failedCalls, (point) => point.failed_calls_per_minute),
        ]}
      />
    </section>
  );
}
