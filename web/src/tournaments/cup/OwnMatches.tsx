import { useAction } from "../../api/useAction";
import { replayAddress } from "../../games/addresses";
import { formatDuration, formatTime } from "../../i18n/format";
import { classes } from "../../lib/classes";
import { cancelTicket, isWaiting, refusalOf } from "../../seating/ticket";
import { myId } from "../../town/state";
import { nameOf } from "../../town/words";
import { Act, Confirmed } from "../../ui/Act";
import { Problem } from "../../ui/states";
import { useNow } from "../../ui/useNow";
import { askForMatch, takesEntries, withdraw } from "../calls";
import { hasMoney, PrizeMoney } from "../Prizes";
import { Queue, useOwnTicket } from "../Queue";
import type { Contender, Meeting, Team, View } from "../types";
import { tournamentWords } from "../words";
import { roundName } from "./rounds";

const isMe = ({ account_id }: Pick<Contender, "account_id">) => account_id === myId();

interface Props {
  view: View;
  team: Team;
  refresh(): Promise<void>;
}

/** A coach's own card: how he stands, and the way to his next match. */
export function OwnMatches({ view, team, refresh }: Props) {
  const { own, cup } = tournamentWords();
  const t = cup.own;
  const { tournament, meetings } = view;
  const { tournament_id, state } = tournament;
  const ticket = useOwnTicket(tournament);
  const { busy, error, run } = useAction();
  const isFree = !isWaiting(ticket) && ticket?.state !== "seated";
  const canAsk = state === "open" && isFree;
  if (state === "cancelled") return null;
  return (
    <section class="sheet awning stack">
      <h2>{t.title}</h2>
      {state === "knockout" ? <NextTie view={view} /> : <Standing view={view} team={team} />}
      {meetings.length > 0 && (
        <ol class="score-card bare-list" aria-label={t.matches}>
          {[...meetings].reverse().map((meeting) => (
            <Chip key={meeting.match_id} meeting={meeting} />
          ))}
        </ol>
      )}
      {state === "open" && ticket && isWaiting(ticket) && (
        <>
          <Queue view={view} ticket={ticket} awaits={t.awaitsOpponent} />
          <p class="small soft">{t.pairing}</p>
        </>
      )}
      {canAsk && ticket?.state === "lapsed" && <p class="notice">{t.lapsed}</p>}
      {canAsk && <Problem error={error ?? (ticket && refusalOf(ticket))} />}
      {takesEntries(tournament) && isFree && (
        <div class="row">
          {canAsk && (
            <button
              type="button"
              class="button primary"
              aria-disabled={busy}
              onClick={() => run(() => askForMatch(tournament_id))}
            >
              {t.next}
            </button>
          )}
          {meetings.length === 0 && (
            <Confirmed label={own.withdraw} act={() => withdraw(tournament_id).then(refresh)}>
              <p>{t.withdraw}</p>
            </Confirmed>
          )}
        </div>
      )}
    </section>
  );
}

function Standing({ view, team: { place, score, prize } }: Omit<Props, "refresh">) {
  const { own, cup } = tournamentWords();
  const t = cup.own;
  if (prize)
    return (
      <p role="status">
        <strong>{place ? own.placed(place) : t.unplaced}</strong>{" "}
        {hasMoney(prize) && <PrizeMoney prize={prize} signed />}
      </p>
    );
  if (view.tournament.state === "coming") return <p>{t.comeBack}</p>;
  return <p>{place ? t.soFar(place, score) : t.playOne}</p>;
}

function NextTie({ view }: { view: View }) {
  const t = tournamentWords().cup.own;
  const { tournament, bracket, waiting } = view;
  const now = useNow(view.now);
  const ticket = useOwnTicket(tournament);
  const latest = bracket
    .flatMap(({ starts_at, ties }, index) =>
      ties.map((tie) => ({ ...tie, starts_at, round: index + 1 })),
    )
    .filter(({ sides }) => sides.some(isMe))
    .at(-1);
  if (!latest) return <p role="status">{t.notQualified}</p>;
  if (latest.winner_id && latest.winner_id !== myId()) return <p role="status">{t.out}</p>;
  const opponent = latest.sides.find((side) => !isMe(side));
  const round = roundName(latest.round, bracket.length);
  const isEarly = latest.state === "waiting" && now < latest.starts_at;
  const isReady = waiting.some(({ account_id }) => account_id === opponent?.account_id);
  return (
    <>
      <p role="status" class="typed">
        <strong>{opponent ? t.meets(round, nameOf(opponent)) : t.through(round)}</strong>
      </p>
      {isEarly && (
        <p>{t.startsAt(formatTime(latest.starts_at), formatDuration(latest.starts_at - now))}</p>
      )}
      {latest.walkover_at > 0 && (
        <p class="notice">
          {(isWaiting(ticket) ? t.opponentBusy : t.comeBy)(formatTime(latest.walkover_at))}
        </p>
      )}
      {isEarly && opponent && (
        <div class="row">
          {ticket && isWaiting(ticket) ? (
            <Act act={() => cancelTicket(ticket)}>{t.notReady}</Act>
          ) : (
            <Act look="primary" act={() => askForMatch(tournament.tournament_id)}>
              {t.ready}
            </Act>
          )}
          <span class="small soft">{isReady ? t.opponentReady : t.early}</span>
        </div>
      )}
    </>
  );
}

function Chip({ meeting: { match_id, sides, scored, round } }: { meeting: Meeting }) {
  const [mine, theirs] = [sides.find(isMe), sides.find((side) => !isMe(side))];
  const [own, against] = [mine?.touchdowns ?? 0, theirs?.touchdowns ?? 0];
  const label = tournamentWords().cup.own.match(`${own}–${against}`, nameOf(theirs ?? null));
  return (
    <li class={classes("scored", own <= against && "plain", !scored && !round && "sat_in")}>
      <a href={replayAddress(match_id)} aria-label={label} title={label}>
        {own}–{against}
      </a>
    </li>
  );
}
