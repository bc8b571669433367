import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { whole } from "../../../api/types";
import { formatNumber } from "../../../i18n/format";
import { range } from "../../../lib/range";
import type { PageProps } from "../../../shell/routes";
import { Await } from "../../../ui/states";
import { replayAddress } from "../../addresses";
import { Reports } from "../combat/Reports";
import { Frame } from "../Frame";
import type { Duel } from "../types";
import { ardoiseWords } from "../words";
import { DuelCard } from "./DuelCard";

export default function DuelPage({ id }: PageProps) {
  const t = ardoiseWords();
  const path = { duel_id: id };
  const load = async () =>
    whole(await answer(api.GET("/v1/ardoise/duels/{duel_id}", { params: { path } })));
  const duel = useResource(id, load, { news: ["ardoise"], pollMs: () => 20_000 });
  const combat = (round: number) =>
    answer(api.GET("/v1/ardoise/duels/{duel_id}/combat", { params: { path, query: { round } } }));
  return (
    <Frame title={t.modes.duel.name}>
      <Await of={duel}>
        {(found) => (
          <>
            <section class="sheet stack">
              <DuelCard duel={found} changed={duel.refresh} />
              {(found.you.begun || found.rival.begun) && <Records duel={found} />}
              {found.you.rounds > 0 && (
                <a href={replayAddress(found.you.match_id)}>{t.combat.all}</a>
              )}
              {found.rival.rounds > 0 && !found.reports_open && (
                <p class="small soft">{t.refusals.REPORTS_PRIVATE}</p>
              )}
            </section>
            {found.reports_open && (
              <section class="stack">
                <h2 class="centred">{t.duels.rivalsCombats}</h2>
                <Reports
                  rounds={range(found.rival.rounds).map((index) => index + 1)}
                  load={combat}
                />
              </section>
            )}
          </>
        )}
      </Await>
    </Frame>
  );
}

function Records({ duel }: { duel: Duel }) {
  const t = ardoiseWords();
  return (
    <table class="ar-table">
      <thead>
        <tr>
          <th class="ar-who">{t.columns.player}</th>
          <th>{t.columns.record}</th>
          <th>{t.columns.margin}</th>
          <th>{t.columns.right}</th>
        </tr>
      </thead>
      <tbody>
        {[duel.you, duel.rival].map((side) => (
          <tr key={side.account_id}>
            <td class="ar-who">{side.name || t.feed.somebody}</td>
            {side.begun && (side === duel.you || duel.outcome) ? (
              <>
                <td>
                  {side.wins}–{side.losses}
                </td>
                <td>{formatNumber(side.margin, { signed: true })}</td>
                <td>{side.finished ? side.right_answers : "…"}</td>
              </>
            ) : (
              <td colSpan={3} class="soft small">
                {side.finished
                  ? t.duels.finished
                  : side.begun
                    ? t.progress.inPlay
                    : t.duels.notBegun}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
