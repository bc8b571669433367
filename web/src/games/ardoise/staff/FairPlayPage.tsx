import { useState } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import type { Schemas } from "../../../api/types";
import { formatMoment } from "../../../i18n/format";
import { Console } from "../../../staff/Console";
import { recordAddress } from "../../../staff/desks";
import { staffWords } from "../../../staff/words";
import { Act } from "../../../ui/Act";
import { Choices } from "../../../ui/Choices";
import { PagedList } from "../../../ui/PagedList";
import { Await } from "../../../ui/states";
import { monthName } from "../rankings/periods";
import type { Mode } from "../types";
import { ardoiseWords } from "../words";
import "../chalk/chalk.css";
import "../pages.css";

type Flag = Schemas["Flag"];

export default function FairPlayPage() {
  return (
    <Console title={staffWords().desks.ardoise}>
      <Flags />
      <OrderRates />
    </Console>
  );
}

function Flags() {
  const t = ardoiseWords().staff;
  const [state, setState] = useState<Flag["state"]>("open");
  const [decisions, setDecisions] = useState(0);
  async function load(page_token: string | undefined) {
    const page = await answer(
      api.GET("/v1/staff/ardoise/flags", { params: { query: { state, page_token } } }),
    );
    return { items: page.flags, next: page.next_page_token };
  }
  return (
    <section class="sheet stack">
      <h2>{t.flags}</h2>
      <Choices
        label={t.flags}
        choices={["open", "cleared", "upheld"] as const}
        chosen={state}
        name={(each) => t.states[each]}
        choose={setState}
      />
      <PagedList key={state + decisions} load={load} empty={t.noFlags}>
        {(flag) => (
          <FlagLine key={flag.flag_id} flag={flag} judged={() => setDecisions(decisions + 1)} />
        )}
      </PagedList>
    </section>
  );
}

function FlagLine({ flag, judged }: { flag: Flag; judged(): void }) {
  const t = ardoiseWords();
  const params = { path: { flag_id: flag.flag_id } };
  const judge = (state: Flag["state"]) => () =>
    answer(api.PUT("/v1/staff/ardoise/flags/{flag_id}", { params, body: { state } })).then(judged);
  return (
    <li>
      <div class="ar-duel stack">
        <p>
          <a href={recordAddress(flag)}>{flag.name || t.feed.somebody}</a> ·{" "}
          {t.modes[flag.mode as Mode].name} · {t.combat.ofRound(flag.round)} ·{" "}
          <span class="small soft">{formatMoment(flag.at)}</span>
        </p>
        <p class="row small">
          {flag.sums.map(({ text, right, ms, training }) => (
            <span key={text} class="tag">
              {right ? "✓" : "✗"} {text} · {t.staff.ms(ms)}
              {training && ` · ${t.sheet.training}`}
            </span>
          ))}
        </p>
        {flag.refunded_seasons.length > 0 && (
          <p class="small loss">
            {t.staff.refunded(flag.rating_change, flag.refunded_seasons.map(monthName).join(", "))}
          </p>
        )}
        <div class="row">
          {flag.state !== "cleared" && <Act act={judge("cleared")}>{t.staff.clear}</Act>}
          {flag.state !== "upheld" && <Act act={judge("upheld")}>{t.staff.uphold}</Act>}
        </div>
      </div>
    </li>
  );
}

function OrderRates() {
  const t = ardoiseWords();
  return (
    <section class="sheet stack">
      <h2>{t.staff.orders}</h2>
      <p class="small soft">{t.staff.ordersExplained}</p>
      <Await of={useResource("rates", () => answer(api.GET("/v1/staff/ardoise/order-rates")))}>
        {({ players }) =>
          players.length === 0 ? (
            <p class="empty">{t.staff.noOrders}</p>
          ) : (
            <table class="ar-table">
              <thead>
                <tr>
                  <th class="ar-who">{t.columns.player}</th>
                  <th>{t.columns.combats}</th>
                  <th>{t.staff.best}</th>
                  <th>{t.staff.chance}</th>
                </tr>
              </thead>
              <tbody>
                {players.map((player) => (
                  <tr key={player.account_id}>
                    <td class="ar-who">
                      <a href={recordAddress(player)}>{player.name}</a>{" "}
                      <span class="small soft">{player.rating}</span>
                    </td>
                    <td>{player.face_offs}</td>
                    <td>{t.progress.percent(player.best_percent)}</td>
                    <td>{t.progress.percent(player.chance_percent)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )
        }
      </Await>
    </section>
  );
}
