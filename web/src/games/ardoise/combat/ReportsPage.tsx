import { useMemo, useState } from "preact/hooks";
import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import type { PageProps } from "../../../shell/routes";
import { Select } from "../../../ui/Select";
import { Await } from "../../../ui/states";
import { Frame } from "../Frame";
import { recallGuest } from "../guests";
import type { Room, View } from "../types";
import { ardoiseWords } from "../words";
import { Reports } from "./Reports";

type Bouts = Room["entrants"][number]["bouts"];

export default function ReportsPage({ id }: PageProps) {
  const t = ardoiseWords();
  useMemo(() => recallGuest(id), [id]);
  const match = useResource(id, () =>
    answer(api.GET("/v1/matches/{match_id}", { params: { path: { match_id: id } } })),
  );
  const room = (match.data?.view as View | undefined)?.lounge;
  const showsAll = match.data?.finished && room?.is_host;
  return (
    <Frame title={showsAll ? t.combat.ofLounge : t.combat.all}>
      <Await of={match}>
        {({ view }) =>
          showsAll ? (
            <Everyone id={id} room={room} />
          ) : (
            <Fought id={id} bouts={(view as View).you?.bouts ?? []} />
          )
        }
      </Await>
    </Frame>
  );
}

/** For a finished lounge's host, and for the staff, who see it as he does. */
function Everyone({ id, room }: { id: string; room: Room }) {
  const t = ardoiseWords();
  const [seat, setSeat] = useState(room.seat);
  const bySeat = new Map(room.entrants.map((entrant) => [entrant.seat, entrant]));
  const chosen = bySeat.get(seat ?? -1) ?? room.entrants[0];
  if (!chosen) return <Fought id={id} bouts={[]} />;
  const name = (each: number) => {
    const entrant = bySeat.get(each) ?? chosen;
    return `${entrant.name} (${entrant.wins}–${entrant.losses})`;
  };
  return (
    <div class="stack">
      <Select
        label={t.combat.whose}
        options={[...bySeat.keys()]}
        chosen={chosen.seat}
        name={name}
        choose={setSeat}
      />
      <Fought key={chosen.seat} id={id} bouts={chosen.bouts} seat={chosen.seat} />
    </div>
  );
}

function Fought({ id, bouts, seat }: { id: string; bouts: Bouts; seat?: number }) {
  const rounds = bouts.filter((bout) => !bout.missed).map((bout) => bout.round);
  if (rounds.length === 0) return <p class="empty">{ardoiseWords().refusals.COMBAT_NOT_FOUND}</p>;
  const load = (round: number) =>
    answer(
      api.GET("/v1/ardoise/matches/{match_id}/combat", {
        params: { path: { match_id: id }, query: { round, seat } },
      }),
    );
  return <Reports rounds={rounds} load={load} />;
}
