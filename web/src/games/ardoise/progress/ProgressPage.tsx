import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { formatMoment, formatNumber } from "../../../i18n/format";
import { PagedList } from "../../../ui/PagedList";
import { Await } from "../../../ui/states";
import { matchAddress } from "../../addresses";
import { Frame } from "../Frame";
import type { Ending, Mode, Run } from "../types";
import { ardoiseWords } from "../words";
import { RatingChart, SumsChart } from "./Charts";

async function loadRuns(page_token: string | undefined) {
  const page = await answer(api.GET("/v1/ardoise/runs", { params: { query: { page_token } } }));
  return { items: page.runs, next: page.next_page_token };
}

export default function ProgressPage() {
  const t = ardoiseWords();
  const progress = useResource("progress", () => answer(api.GET("/v1/ardoise/progress")), {
    news: ["ardoise"],
  });
  return (
    <Frame title={t.pages.progress}>
      <Await of={progress}>
        {({ sums, ratings }) => (
          <div class="ar-columns">
            <section class="ar-slate ar-panel stack">
              <h2>{t.progress.sums}</h2>
              <SumsChart sums={sums} />
            </section>
            <section class="ar-slate ar-panel stack">
              <h2>{t.rating}</h2>
              <RatingChart changes={ratings} />
            </section>
          </div>
        )}
      </Await>
      <section class="sheet stack">
        <h2>{t.progress.runs}</h2>
        <PagedList load={loadRuns} empty={t.progress.noRuns}>
          {(run) => <RunLine key={run.match_id} run={run} />}
        </PagedList>
      </section>
    </Frame>
  );
}

function RunLine({ run }: { run: Run }) {
  const t = ardoiseWords();
  const change = run.changes.reduce((sum, each) => sum + each.change, 0);
  return (
    <li>
      <div>
        <a href={matchAddress(run.match_id)}>{t.modes[run.mode as Mode].name}</a> ·{" "}
        {run.ending ? t.endings[run.ending as Ending] : t.progress.inPlay}
        {run.flagged && ` · ${t.lounge.tooFast}`}
        <p class="small soft">{formatMoment(run.started_at)}</p>
      </div>
      <div class="end">
        <strong>
          {run.wins}–{run.losses}
        </strong>
        {run.changes.length > 0 && (
          <p class={change < 0 ? "small loss" : "small gain"}>
            {formatNumber(change, { signed: true })}
          </p>
        )}
      </div>
    </li>
  );
}
