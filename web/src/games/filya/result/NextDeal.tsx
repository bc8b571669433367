import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { me } from "../../../account/player";
import { useShared } from "../../../api/resource";
import type { Ticket } from "../../../api/types";
import { useAction } from "../../../api/useAction";
import { navigate } from "../../../lib/router";
import { askForSeat, latestTicket, leaveTable, ticketAddress } from "../../../seating/ticket";
import { useTable } from "../../../seating/useTable";
import { tournamentAddress } from "../../../tournaments/address";
import { Icon } from "../../../ui/Icon";
import { GAME, LOBBY, useGame } from "../game";
import { Price } from "../lobby/Price";
import { SeatingProblem } from "../lobby/SeatingProblem";
import { isTournament } from "../names";
import { filyaWords } from "../words";

interface Props {
  matchId: string;
  mode: string;
  settled: boolean;
  /** Other things to do next. */
  children: ComponentChildren;
}

/** Offers another deal at the same table, to a player whose latest deal this is. */
export function NextDeal({ matchId, mode, settled, children }: Props) {
  const ticket = useShared(latestTicket).data;
  const isLatest = ticket?.match_id === matchId;
  const released = ticket?.state === "played";

  // Matchmaking frees the players a moment after the money moves, and its news can be lost.
  useEffect(() => {
    if (!isLatest || released || !settled) return;
    void latestTicket.refresh();
    const timer = setInterval(latestTicket.refresh, 1000);
    return () => clearInterval(timer);
  }, [isLatest, released, settled]);

  if (isTournament(mode)) {
    return (
      <div class="row centred">
        <a
          class="button primary"
          href={isLatest ? tournamentAddress(ticket.tournament_id) : "/tournaments"}
        >
          {filyaWords().result.backToTournament}
        </a>
        {children}
      </div>
    );
  }
  if (ticket && isLatest && ticket.table_id)
    return <SameTable ticket={ticket}>{children}</SameTable>;
  return (
    <div class="row centred">
      <a class="button primary" href={LOBBY}>
        {filyaWords().lobby.back}
      </a>
      {children}
    </div>
  );
}

function SameTable({ ticket, children }: { ticket: Ticket; children: ComponentChildren }) {
  const t = filyaWords().next;
  const { table_id } = ticket;
  const table = useTable(table_id).data;
  const myId = useShared(me).data?.account_id;
  const mode = useGame().data?.modes.find(({ name }) => name === ticket.mode);
  const { busy, error, run } = useAction();
  const others = table?.seats.filter((seat) => seat.account_id !== myId) ?? [];

  async function again() {
    const next = await askForSeat(GAME, { table_id });
    navigate(ticketAddress(next));
  }

  async function leave() {
    await leaveTable(table_id);
    navigate(LOBBY);
  }

  return (
    <div class="stack next-deal">
      <div class="row centred">
        <button
          type="button"
          class="button primary"
          disabled={ticket.state !== "played" || busy}
          onClick={() => run(again)}
        >
          {t.again}
          {mode && mode.stake > 0 && <Price mode={mode} />}
        </button>
        {children}
        <button type="button" class="button quiet" onClick={() => run(leave)}>
          {t.leave}
        </button>
      </div>
      <p class="row centred small" role="status">
        {others.map(({ state, name }, index) => (
          <span key={name || index} class={state === "ready" ? "tag good" : "tag"}>
            {state === "ready" && <Icon name="check" />}
            {state === "free" ? t.left : state === "ready" ? t.ready(name) : t.deciding(name)}
          </span>
        ))}
      </p>
      <SeatingProblem error={error} />
    </div>
  );
}
