import { answer, api } from "../../../api/http";
import { formatMoment } from "../../../i18n/format";
import { navigate } from "../../../lib/router";
import { Act } from "../../../ui/Act";
import { Money } from "../../../ui/Money";
import { matchAddress } from "../../addresses";
import { duelAddress } from "../game";
import type { Duel } from "../types";
import { ardoiseWords } from "../words";

function standing({ state, outcome, is_challenger, deadline, you }: Duel): string {
  const t = ardoiseWords().duels;
  const until = formatMoment(deadline);
  if (state === "pending") return is_challenger ? t.sent(until) : t.received(until);
  if (!outcome) return you.finished ? t.rivalsTurn(until) : t.playBy(until);
  return t.outcomes[outcome] ?? outcome;
}

/** How a duel stands, and what its player can do about it. */
export function DuelCard({ duel, changed }: { duel: Duel; changed(): unknown }) {
  const t = ardoiseWords();
  const params = { path: { duel_id: duel.duel_id } };
  const accept = () =>
    answer(api.PUT("/v1/ardoise/duels/{duel_id}/acceptance", { params, body: {} })).then(changed);
  const decline = () => answer(api.DELETE("/v1/ardoise/duels/{duel_id}", { params })).then(changed);
  async function play() {
    const run = await answer(api.PUT("/v1/ardoise/duels/{duel_id}/run", { params, body: {} }));
    navigate(matchAddress(run.match_id));
  }
  const isPending = duel.state === "pending";
  const hasLost = duel.winner_id === duel.rival.account_id;
  return (
    <div class="ar-duel stack">
      <p class="row apart">
        <a class="typed" href={duelAddress(duel.duel_id)}>
          <strong>{t.duels.against(duel.rival.name || t.feed.somebody)}</strong>
        </a>
        {duel.stake > 0 ? (
          <Money amount={duel.stake} currency="credits" />
        ) : (
          <span class="tag">{t.duels.noStake}</span>
        )}
      </p>
      <p class={duel.winner_id ? (hasLost ? "loss" : "gain") : "small"} role="status">
        {duel.winner_id && <strong>{hasLost ? t.duels.lost : t.duels.won} </strong>}
        {standing(duel)}
      </p>
      <div class="row">
        {isPending && !duel.is_challenger && (
          <Act look="primary" act={accept}>
            {t.duels.accept}
          </Act>
        )}
        {isPending && (
          <Act act={decline}>{duel.is_challenger ? t.duels.withdraw : t.duels.decline}</Act>
        )}
        {duel.state === "playing" && !duel.you.finished && (
          <Act look="primary" act={play}>
            {duel.you.begun ? t.hub.resume : t.duels.play}
          </Act>
        )}
      </div>
    </div>
  );
}
