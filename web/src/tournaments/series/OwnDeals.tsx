import { useAction } from "../../api/useAction";
import { replayAddress } from "../../games/addresses";
import { Price } from "../../games/filya/lobby/Price";
import { SeatingProblem } from "../../games/filya/lobby/SeatingProblem";
import { filyaWords } from "../../games/filya/words";
import { formatNumber } from "../../i18n/format";
import { classes } from "../../lib/classes";
import { range } from "../../lib/range";
import { isWaiting, refusalOf } from "../../seating/ticket";
import { myId } from "../../town/state";
import { nameOf } from "../../town/words";
import { Confirmed } from "../../ui/Act";
import { Money } from "../../ui/Money";
import { askForMatch, takesEntries, withdraw } from "../calls";
import { Queue, useOwnTicket } from "../Queue";
import type { Part } from "../Registration";
import type { Team } from "../types";
import { tournamentWords } from "../words";

/** An entrant's own card: what he has scored, and the way to his next deal. */
export function OwnDeals({ view, mode, refresh, team }: Part & { team: Team }) {
  const t = tournamentWords().own;
  const { tournament, scores } = view;
  const { tournament_id, state, format } = tournament;
  const ticket = useOwnTicket(tournament);
  const { busy, error, run } = useAction();
  const self = team.members.find(({ account_id }) => account_id === myId());
  const partner = team.members.find((member) => member !== self);
  if (!self) return null;
  const canAsk = state === "open" && !isWaiting(ticket) && ticket?.state !== "seated";
  const isReady = view.waiting.some(({ account_id }) => account_id === partner?.account_id);
  const awaits = partner && !isReady ? t.awaitsPartner(nameOf(partner)) : t.awaitsTable;
  const hasBegun = scores.length > 0 || ticket?.state === "seated";

  return (
    <section class="sheet awning stack">
      <h2 class="typed">{partner ? t.withPartner(nameOf(partner)) : t.title}</h2>
      {team.prize ? (
        <p role="status">
          <strong>{team.place ? t.placed(team.place) : t.unplaced(format.matches)}</strong>{" "}
          {team.prize.silver + team.prize.experience > 0 && (
            <>
              <Money amount={team.prize.silver} signed /> {t.prizeExperience(team.prize.experience)}
            </>
          )}
        </p>
      ) : (
        <p>
          {state === "coming" ? t.comeBack : t.soFar(self.finished, format.matches, team.score)}
        </p>
      )}
      <ol class="score-card bare-list" aria-label={t.deals}>
        {scores.map(({ match_id, kind, experience }, index) => (
          <li key={match_id} class={classes("scored", kind)}>
            <a href={replayAddress(match_id)} aria-label={t.deal(index + 1, kind, experience)}>
              {kind === "dropped" || kind === "sat_in" ? "–" : formatNumber(experience)}
            </a>
          </li>
        ))}
        {!team.prize && range(self.left).map((n) => <li key={n} aria-label={t.toPlay} />)}
      </ol>
      {state === "open" && typeof self.cap === "number" && <p class="small">{t.cap(self.cap)}</p>}
      {canAsk && self.left === 0 && <p class="small soft">{t.maySitIn}</p>}
      {ticket && isWaiting(ticket) && <Queue view={view} ticket={ticket} awaits={awaits} />}
      {canAsk && ticket?.state === "lapsed" && <p class="notice">{filyaWords().waiting.lapsed}</p>}
      {canAsk && <SeatingProblem error={error ?? (ticket && refusalOf(ticket))} />}
      <div class="row">
        {canAsk && (
          <button
            type="button"
            class={classes("button", self.left > 0 && "primary")}
            aria-disabled={busy}
            onClick={() => run(() => askForMatch(tournament_id))}
          >
            {self.left > 0 ? t.next : t.sitIn} <Price mode={mode} />
          </button>
        )}
        {takesEntries(tournament) && !hasBegun && !isWaiting(ticket) && (
          <Confirmed label={t.withdraw} act={() => withdraw(tournament_id).then(refresh)}>
            <p>{partner ? t.withdrawBoth : t.withdrawAlone}</p>
          </Confirmed>
        )}
      </div>
    </section>
  );
}
