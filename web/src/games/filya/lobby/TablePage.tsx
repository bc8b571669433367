import { me } from "../../../account/player";
import { isPassing } from "../../../api/refused";
import { useShared } from "../../../api/resource";
import type { Table } from "../../../api/types";
import { useAction } from "../../../api/useAction";
import { navigate } from "../../../lib/router";
import { askForSeat, latestTicket, leaveTable } from "../../../seating/ticket";
import { useTable } from "../../../seating/useTable";
import type { PageProps } from "../../../shell/routes";
import { GoThere } from "../../../town/GoThere";
import { Invite } from "../../../town/Invite";
import { placeName } from "../../../town/words";
import { CopyLink } from "../../../ui/CopyLink";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Await, Pennants } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { matchAddress } from "../../addresses";
import { GAME, LOBBY, useGame } from "../game";
import { modeWords } from "../names";
import { filyaWords } from "../words";
import { type Chair, Chairs } from "./Chairs";
import { Price } from "./Price";
import { refusalOf, SeatingProblem } from "./SeatingProblem";
import "../../../town/town.css";
import "./lobby.css";

export default function TablePage({ id }: PageProps) {
  const table = useTable(id);
  if (table.error && !isPassing(table.error)) {
    return <DeadEnd error={table.error} href={LOBBY} label={filyaWords().lobby.back} />;
  }
  return (
    <div class="page narrow">
      <Await of={table}>{(data) => <Gathering table={data} refresh={table.refresh} />}</Await>
    </div>
  );
}

function Gathering({ table, refresh }: { table: Table; refresh(): Promise<void> }) {
  const { gathering: t, waiting } = filyaWords();
  const { table_id, seats, match_id } = table;
  const { name } = modeWords(table.mode);
  useTitle(name);
  const mode = useGame().data?.modes.find((each) => each.name === table.mode);
  const pairs = mode?.team_size === 2;
  const myId = useShared(me).data?.account_id;
  const latest = useShared(latestTicket).data;
  const ticket = latest?.table_id === table_id ? latest : undefined;
  const { error, run } = useAction();
  const mine = seats.find((seat) => seat.account_id === myId);
  const missing = seats.filter(({ state }) => state !== "ready").length;

  const sit = (seat: number) => run(() => askForSeat(GAME, { table_id, seat }).finally(refresh));

  const leave = () =>
    run(async () => {
      await leaveTable(table_id);
      navigate(LOBBY);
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
            ? waiting.dealing
            : mine?.state === "ready"
              ? waiting.missing(missing)
              : t.pickSeat}
        {!match_id && pairs && ` ${t.partners}`}
      </p>
      <Chairs chairs={chairs} pairs={pairs}>
        {!match_id && <Pennants />}
      </Chairs>
      {mode && !match_id && (
        <p class="small soft">
          <Price mode={mode} /> {waiting.takenAtDeal}
        </p>
      )}
      {table.place && !match_id && (
        <GoThere place={table.place}>{t.elsewhere(placeName(table.place))}</GoThere>
      )}
      {ticket?.state === "lapsed" && <p class="notice">{waiting.lapsed}</p>}
      <SeatingProblem error={error ?? (ticket && refusalOf(ticket))} />
      {match_id ? (
        <a class="button primary" href={matchAddress(match_id)}>
          {mine ? t.back : t.watch}
        </a>
      ) : (
        <CopyLink label={t.link} path={`/${GAME}/tables/${table_id}`} />
      )}
      {mine && !match_id && <Invite tableId={table_id} />}
      {mine && !match_id && (
        <button type="button" class="button quiet" onClick={leave}>
          {filyaWords().next.leave}
        </button>
      )}
    </div>
  );
}
