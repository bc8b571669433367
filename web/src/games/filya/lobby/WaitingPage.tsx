import { useEffect } from "preact/hooks";
import { me } from "../../../account/player";
import { useShared } from "../../../api/resource";
import type { Ticket } from "../../../api/types";
import { useAction } from "../../../api/useAction";
import { range } from "../../../lib/range";
import { navigate } from "../../../lib/router";
import {
  cancelTicket,
  isWaiting,
  joinQueue,
  latestTicket,
  ticketAddress,
} from "../../../seating/ticket";
import { Await, Loading, Pennants } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { GAME, LOBBY, useGame } from "../game";
import { modeWords } from "../names";
import { filyaWords } from "../words";
import { Chairs } from "./Chairs";
import { Price } from "./Price";
import { cannotPay, refusalOf, SeatingProblem } from "./SeatingProblem";
import { useQueues } from "./useQueues";
import "./lobby.css";

/** Where a ticket belongs when it has no business in the queue's waiting room. */
function elsewhere(ticket: Ticket | null): string | null {
  if (!ticket || ticket.state === "cancelled" || ticket.state === "played") return LOBBY;
  if (ticket.tournament_id) return ticketAddress(ticket);
  if (ticket.state === "lapsed" || ticket.state === "refused") return null;
  return ticketAddress(ticket) === location.pathname ? null : ticketAddress(ticket);
}

export default function WaitingPage() {
  useTitle(filyaWords().waiting.title);
  const loaded = useShared(latestTicket);
  const away = loaded.data === undefined ? null : elsewhere(loaded.data);
  useEffect(() => {
    if (away) navigate(away, { replace: true });
  }, [away]);

  return (
    <div class="page narrow">
      <Await of={loaded}>
        {(ticket) => {
          if (!ticket || away) return <Loading />;
          return isWaiting(ticket) ? <InQueue ticket={ticket} /> : <OutOfQueue ticket={ticket} />;
        }}
      </Await>
    </div>
  );
}

function InQueue({ ticket }: { ticket: Ticket }) {
  const t = filyaWords().waiting;
  const mode = useGame().data?.modes.find(({ name }) => name === ticket.mode);
  const queue = useQueues().data?.find((each) => each.mode === ticket.mode);
  const myName = useShared(me).data?.name ?? "";
  const { error, run } = useAction();
  const names = [
    myName,
    ...(queue?.waiting ?? []).map(({ name }) => name).filter((name) => name !== myName),
  ];
  const missing = (mode?.players ?? 0) - names.length;
  return (
    <div class="sheet awning stack waiting-room">
      <h1>{modeWords(ticket.mode).name}</h1>
      <p role="status">
        {ticket.state === "waiting" && missing > 0 ? t.missing(missing) : t.dealing}
      </p>
      {mode && mode.players > 1 ? (
        <>
          <Chairs chairs={range(mode.players).map((seat) => ({ name: names[seat] ?? "" }))}>
            <Pennants />
          </Chairs>
          <p class="small soft">
            <Price mode={mode} /> {t.takenAtDeal}
          </p>
        </>
      ) : (
        <Loading />
      )}
      <SeatingProblem error={error} />
      <button type="button" class="button" onClick={() => run(() => cancelTicket(ticket))}>
        {t.cancel}
      </button>
    </div>
  );
}

function OutOfQueue({ ticket }: { ticket: Ticket }) {
  const { waiting: t, lobby } = filyaWords();
  const { error, run } = useAction();
  const problem = error ?? refusalOf(ticket);
  return (
    <div class="sheet awning stack waiting-room">
      <h1>{t.noSeat}</h1>
      {ticket.state === "lapsed" && <p role="alert">{t.lapsed}</p>}
      <SeatingProblem error={problem} />
      {!cannotPay(problem) && (
        <button
          type="button"
          class="button primary"
          onClick={() => run(() => joinQueue(GAME, ticket.mode))}
        >
          {t.again}
        </button>
      )}
      <a class="button" href={LOBBY}>
        {lobby.back}
      </a>
    </div>
  );
}
