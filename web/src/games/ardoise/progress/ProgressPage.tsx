import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { useAction } from "../../../api/useAction";
import { formatMoment, formatNumber } from "../../../i18n/format";
import { Choices } from "../../../ui/Choices";
import { PagedList } from "../../../ui/PagedList";
import { Await, Problem } from "../../../ui/states";
import { matchAddress } from "../../addresses";
import { Frame } from "../Frame";
import { useCareer } from "../game";
import type { Career, Ending, Mode, Run } from "../types";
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
      <GhostName />
      <section class="sheet stack">
        <h2>{t.progress.runs}</h2>
        <PagedList load={loadRuns} empty={t.progress.noRuns}>
          {(run) => <RunLine key={run.match_id} run={run} />}
        </PagedList>
      </section>
    </Frame>
  );
}

function GhostName() {
  const t = ardoiseWords().progress;
  const career = useCareer();
  const { error, run } = useAction();
  const choose = (ghost_name: Career["ghost_name"]) =>
    run(() => answer(api.PUT("/v1/ardoise/career", { body: { ghost_name } })).then(career.refresh));
  return (
    <section class="sheet stack">
      <h2>{t.ghosts}</h2>
      <Await of={career}>
        {({ ghost_name }) => (
          <>
            <Choices
              label={t.ghosts}
              choices={["named", "anonymous", "withheld"] as const}
              chosen={ghost_name}
              name={(each) => t.ghostNames[each]}
              choose={choose}
            />
            <p class="small soft" role="status">
              {t.ghostNamesExplained[ghost_name]}
            </p>
          </>
        )}
      </Await>
      <Problem error={error} />
    </section>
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
