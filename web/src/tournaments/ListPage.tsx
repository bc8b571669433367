import { TownFrame } from "../town/TownFrame";
import { PagedList } from "../ui/PagedList";
import { Await } from "../ui/states";
import { tournamentAddress } from "./address";
import { listTournaments, useTournaments } from "./calls";
import { hoursOf, Status, titleOf } from "./Heading";
import { hasMoney, PrizeMoney } from "./Prizes";
import type { Tournament } from "./types";
import { tournamentWords } from "./words";

async function pastPage(token?: string) {
  const { past, next_page_token } = await listTournaments(token);
  return { items: past, next: next_page_token };
}

export default function ListPage() {
  const t = tournamentWords();
  return (
    <TownFrame title={t.title}>
      <Await of={useTournaments()}>
        {({ current, now }) =>
          current.length === 0 ? (
            <p class="sheet empty">{t.nonePlanned}</p>
          ) : (
            <ul class="stack bare-list">
              {current.map((each) => (
                <Poster key={each.tournament_id} tournament={each} at={now} />
              ))}
            </ul>
          )
        }
      </Await>
      <section class="sheet stack">
        <h2>{t.past}</h2>
        <PagedList load={pastPage} empty={t.nonePast}>
          {(each) => (
            <li key={each.tournament_id}>
              <a class="typed" href={tournamentAddress(each.tournament_id)}>
                {titleOf(each.format)}
              </a>
              <span class="small soft">{hoursOf(each)}</span>
            </li>
          )}
        </PagedList>
      </section>
    </TownFrame>
  );
}

function Poster({ tournament, at }: { tournament: Tournament; at: number }) {
  const t = tournamentWords();
  const { tournament_id, format, teams, registered, invited } = tournament;
  const first = format.prizes[0];
  return (
    <li class="sheet awning stack">
      <h2 id={`title-${tournament_id}`} class="typed">
        {titleOf(format)}
      </h2>
      <Status tournament={tournament} at={at} />
      <div class="row apart">
        <p>
          {hasMoney(first) && (
            <>
              {t.firstPrize} <PrizeMoney prize={first} /> ·{" "}
            </>
          )}
          {t.entries(teams)} {registered && <span class="tag good">{t.registered}</span>}
          {invited && <span class="tag good">{t.youAreInvited}</span>}
        </p>
        <a
          class="button primary"
          href={tournamentAddress(tournament_id)}
          aria-describedby={`title-${tournament_id}`}
        >
          {t.open}
        </a>
      </div>
    </li>
  );
}
