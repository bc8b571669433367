import { useEffect } from "preact/hooks";
import { me } from "../../account/player";
import { useShared } from "../../api/resource";
import type { Ticket } from "../../api/types";
import { useAction } from "../../api/useAction";
import { range } from "../../lib/range";
import { navigate } from "../../lib/router";
import {
  cancelTicket,
  cannotPay,
  isWaiting,
  joinQueue,
  latestTicket,
  refusalOf,
  ticketAddress,
} from "../../seating/ticket";
import { useQueues } from "../../seating/useQueues";
import { Await, Loading, Pennants } from "../../ui/states";
import { useTitle } from "../../ui/useTitle";
import { useMode } from "../served";
import { homeOf, type Venue } from "./venue";
import "./rooms.css";

/** Where a ticket belongs when it has no business in the queue's waiting room. */
function elsewhere(venue: Venue, ticket: Ticket | null): string | null {
  if (!ticket || ticket.state === "cancelled" || ticket.state === "played") return homeOf(venue);
  if (ticket.tournament_id) return ticketAddress(ticket);
  if (ticket.state === "lapsed" || ticket.state === "refused") return null;
  return ticketAddress(ticket) === location.pathname ? null : ticketAddress(ticket);
}

export function WaitingRoom({ venue }: { venue: Venue }) {
  useTitle(venue.words().waiting.title);
  const loaded = useShared(latestTicket);
  const away = loaded.data === undefined ? null : elsewhere(venue, loaded.data);
  useEffect(() => {
    if (away) navigate(away, { replace: true });
  }, [away]);

  return (
    <div class="page narrow">
      <Await of={loaded}>
        {(ticket) => {
          if (!ticket || away) return <Loading />;
          return isWaiting(ticket) ? (
            <InQueue venue={venue} ticket={ticket} />
          ) : (
            <OutOfQueue venue={venue} ticket={ticket} />
          );
        }}
      </Await>
    </div>
  );
}

function InQueue({ venue, ticket }: { venue: Venue; ticket: Ticket }) {
  const t = venue.words().waiting;
  const mode = useMode(venue.game, ticket.mode);
  const queue = useQueues(venue.game).data?.find((each) => each.mode === ticket.mode);
  const myName = useShared(me).data?.name ?? "";
  const { error, run } = useAction();
  const names = [
    myName,
    ...(queue?.waiting ?? []).map(({ name }) => name).filter((name) => name !== myName),
  ];
  const missing = (mode?.players ?? 0) - names.length;
  return (
    <div class="sheet awning stack waiting-room">
      <h1>{venue.modeName(ticket.mode)}</h1>
      <p role="status">
        {ticket.state === "waiting" && missing > 0 ? t.missing(missing) : t.starting}
      </p>
      {mode && mode.players > 1 ? (
        <>
          <venue.Chairs chairs={range(mode.players).map((seat) => ({ name: names[seat] ?? "" }))}>
            <Pennants />
          </venue.Chairs>
          {venue.Terms && <venue.Terms mode={mode} />}
        </>
      ) : (
        <Loading />
      )}
      <venue.Problem error={error} />
      <button type="button" class="button" onClick={() => run(() => cancelTicket(ticket))}>
        {t.cancel}
      </button>
    </div>
  );
}

function OutOfQueue({ venue, ticket }: { venue: Venue; ticket: Ticket }) {
  const { waiting: t, home } = venue.words();
  const { error, run } = useAction();
  const problem = error ?? refusalOf(ticket);
  return (
    <div class="sheet awning stack waiting-room">
      <h1>{t.noSeat}</h1>
      {ticket.state === "lapsed" && <p role="alert">{t.lapsed}</p>}
      <venue.Problem error={problem} />
      {!cannotPay(problem) && (
        <button
          type="button"
          class="button primary"
          onClick={() => run(() => joinQueue(venue.game, ticket.mode))}
        >
          {t.again}
        </button>
      )}
      <a class="button" href={homeOf(venue)}>
        {home}
      </a>
    </div>
  );
}
