import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { me } from "../../account/player";
import { useShared } from "../../api/resource";
import type { Ticket } from "../../api/types";
import { useAction } from "../../api/useAction";
import { navigate } from "../../lib/router";
import { askForSeat, latestTicket, leaveTable, ticketAddress } from "../../seating/ticket";
import { useTable } from "../../seating/useTable";
import { tournamentAddress } from "../../tournaments/address";
import { Icon } from "../../ui/Icon";
import { useMode } from "../served";
import { homeOf, type Venue } from "./venue";
import "./rooms.css";

interface Props {
  venue: Venue;
  matchId: string;
  mode: string;
  settled: boolean;
  /** Other things to do next. */
  children: ComponentChildren;
}

/** Offers another match at the same table, to a player whose latest match this is. */
export function Rematch({ venue, matchId, mode, settled, children }: Props) {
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

  if (venue.isTournament(mode)) {
    return (
      <div class="row centred">
        <a
          class="button primary"
          href={isLatest ? tournamentAddress(ticket.tournament_id) : "/tournaments"}
        >
          {venue.words().next.tournament}
        </a>
        {children}
      </div>
    );
  }
  if (ticket && isLatest && ticket.table_id)
    return (
      <SameTable venue={venue} ticket={ticket}>
        {children}
      </SameTable>
    );
  return (
    <div class="row centred">
      <a class="button primary" href={homeOf(venue)}>
        {venue.words().home}
      </a>
      {children}
    </div>
  );
}

function SameTable({
  venue,
  ticket,
  children,
}: Pick<Props, "venue" | "children"> & { ticket: Ticket }) {
  const t = venue.words().next;
  const { table_id } = ticket;
  const table = useTable(table_id).data;
  const myId = useShared(me).data?.account_id;
  const mode = useMode(venue.game, ticket.mode);
  const { busy, error, run } = useAction();
  const others = table?.seats.filter((seat) => seat.account_id !== myId) ?? [];

  async function again() {
    const next = await askForSeat(venue.game, { table_id });
    navigate(ticketAddress(next));
  }

  async function leave() {
    await leaveTable(table_id);
    navigate(homeOf(venue));
  }

  return (
    <div class="stack rematch">
      <div class="row centred">
        <button
          type="button"
          class="button primary"
          disabled={ticket.state !== "played"}
          aria-disabled={busy}
          onClick={() => run(again)}
        >
          {t.again}
          {mode && mode.stake > 0 && venue.Price && <venue.Price mode={mode} />}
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
      <venue.Problem error={error} />
    </div>
  );
}
