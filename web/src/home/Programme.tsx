import { sourceName } from "../agenda/AgendaList";
import { Note } from "../agenda/Note";
import { answer, api } from "../api/http";
import { useResource } from "../api/resource";
import type { Schemas } from "../api/types";
import { matchAddress } from "../games/addresses";
import { gameName, stallOf } from "../games/registry";
import { words } from "../i18n/words";
import { tournamentAddress } from "../tournaments/address";
import { Await, Missing } from "../ui/states";

type Attraction = Schemas["Attraction"];

const POLL_MS = 15_000;

const toGame = ({ game }: Attraction) => `/${game}`;
const toMatch = ({ id }: Attraction) => matchAddress(id);
const toTournament = ({ id }: Attraction) => tournamentAddress(id);

/** In the order shown, each with where it leads and how many of it are listed. */
const KINDS = [
  ["knockout", toTournament, 2],
  ["tournament", toTournament, 3],
  ["queue", toGame, 4],
  ["live_match", toMatch, 2],
  ["gathering", toMatch, 2],
  ["daily", toGame, 1],
  ["tournament_soon", toTournament, 2],
  ["players", toGame, 4],
] as const;

/** What is on now, in every game. */
export function Programme() {
  const t = words().programme;
  const programme = useResource("programme", () => answer(api.GET("/v1/programme")), {
    pollMs: () => POLL_MS,
  });
  const people = programme.data?.people ?? 0;
  return (
    <section class="programme sheet stack">
      <div class="row apart">
        <h2>{t.title}</h2>
        {people > 0 && <p class="small soft online">{t.people(people)}</p>}
      </div>
      <Await of={programme}>
        {({ attractions, missing, now }) => {
          const known = attractions.filter(({ game }) => stallOf(game));
          const notes = KINDS.flatMap(([kind, addressOf, most]) =>
            known
              .filter((each) => each.kind === kind)
              .slice(0, most)
              .map((each) => (
                <li key={`${kind} ${each.game} ${each.id}`}>
                  <Note
                    href={addressOf(each)}
                    game={each.game}
                    title={each.text || t.kinds[kind](each.count)}
                    details={[gameName(each.game), each.text && t.kinds[kind](each.count)]}
                    clock={{ until: each.until, now, opens: kind === "tournament_soon" }}
                  />
                </li>
              )),
          );
          return (
            <>
              <Missing names={missing.map(sourceName)} retry={programme.refresh} />
              {notes.length + missing.length === 0 && <p class="soft">{t.empty}</p>}
              <ul class="notes bare-list">{notes}</ul>
            </>
          );
        }}
      </Await>
    </section>
  );
}
