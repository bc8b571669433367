import { me } from "../../account/player";
import { isPassing } from "../../api/refused";
import { useShared } from "../../api/resource";
import type { Table } from "../../api/types";
import { useAction } from "../../api/useAction";
import { navigate } from "../../lib/router";
import { askForSeat, latestTicket, leaveTable, refusalOf } from "../../seating/ticket";
import { useTable } from "../../seating/useTable";
import { GoThere } from "../../town/GoThere";
import { Invite } from "../../town/Invite";
import { placeName } from "../../town/words";
import { CopyLink } from "../../ui/CopyLink";
import { DeadEnd } from "../../ui/DeadEnd";
import { Await, Pennants } from "../../ui/states";
import { useTitle } from "../../ui/useTitle";
import { matchAddress } from "../addresses";
import { useMode } from "../served";
import { type Chair, homeOf, type Venue } from "./venue";
import "../../town/town.css";
import "./rooms.css";

/** A private table, or one that gathers for another match. */
export function TableRoom({ venue, id }: { venue: Venue; id: string }) {
  const table = useTable(id);
  if (table.error && !isPassing(table.error)) {
    return <DeadEnd error={table.error} href={homeOf(venue)} label={venue.words().home} />;
  }
  return (
    <div class="page narrow">
      <Await of={table}>
        {(data) => <Gathering venue={venue} table={data} refresh={table.refresh} />}
      </Await>
    </div>
  );
}

interface Props {
  venue: Venue;
  table: Table;
  refresh(): Promise<void>;
}

function Gathering({ venue, table, refresh }: Props) {
  const { gathering: t, waiting } = venue.words();
  const { table_id, seats, match_id } = table;
  const name = venue.modeName(table.mode);
  useTitle(name);
  const mode = useMode(venue.game, table.mode);
  const pairs = mode?.team_size === 2;
  const myId = useShared(me).data?.account_id;
  const latest = useShared(latestTicket).data;
  const ticket = latest?.table_id === table_id ? latest : undefined;
  const { error, run } = useAction();
  const mine = seats.find((seat) => seat.account_id === myId);
  const missing = seats.filter(({ state }) => state !== "ready").length;

  const sit = (seat: number) =>
    run(() => askForSeat(venue.game, { table_id, seat }).finally(refresh));

  const leave = () =>
    run(async () => {
      await leaveTable(table_id);
      navigate(homeOf(venue));
    });

  const chairs = seats.map(({ state, name, account_id }, seat): Chair => {
    const open = !match_id && (state === "free" || (state === "kept" && account_id === myId));
    if (!open)
      return {
        name,
        note: <span class={state === "ready" ? "tag good" : "tag"}>{t.states[state]}</span>,
      };
    // Which seat a player has matters only where it picks his partner.
    if (mine?.state === "ready" && !pairs)
      return { name, note: <span class="tag">{t.states.free}</span> };
    const note = (
      <button
        type="button"
        class={mine?.state === "ready" ? "button" : "button primary"}
        onClick={() => sit(seat)}
      >
        {t.sitHere}
      </button>
    );
    return { name, note };
  });

  return (
    <div class="sheet awning stack waiting-room">
      <h1>{name}</h1>
      <p role="status">
        {match_id
          ? t.inPlay
          : missing === 0
            ? waiting.starting
            : mine?.state === "ready"
              ? waiting.missing(missing)
              : t.pickSeat}
        {!match_id && pairs && ` ${t.partners}`}
      </p>
      <venue.Chairs chairs={chairs} pairs={pairs}>
        {!match_id && <Pennants />}
      </venue.Chairs>
      {mode && !match_id && venue.Terms && <venue.Terms mode={mode} />}
      {table.place && !match_id && (
        <GoThere place={table.place}>{t.elsewhere?.(placeName(table.place))}</GoThere>
      )}
      {ticket?.state === "lapsed" && <p class="notice">{waiting.lapsed}</p>}
      <venue.Problem error={error ?? (ticket && refusalOf(ticket))} />
      {match_id ? (
        <a class="button primary" href={matchAddress(match_id)}>
          {mine ? t.back : t.watch}
        </a>
      ) : (
        <CopyLink label={t.link} path={`/${venue.game}/tables/${table_id}`} />
      )}
      {mine && !match_id && <Invite to={{ table_id }} />}
      {mine && !match_id && (
        <button type="button" class="button quiet" onClick={leave}>
          {venue.words().next.leave}
        </button>
      )}
    </div>
  );
}
