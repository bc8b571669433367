import { isPassing } from "../api/refused";
import { matchAddress } from "../games/addresses";
import { useGame } from "../games/filya/game";
import { playerName } from "../games/filya/names";
import type { PageProps } from "../shell/routes";
import { GoThere } from "../town/GoThere";
import { TownFrame } from "../town/TownFrame";
import { DeadEnd } from "../ui/DeadEnd";
import { Await } from "../ui/states";
import { takesEntries, useTournament } from "./calls";
import { Status, titleOf } from "./Heading";
import { OwnDeals } from "./OwnDeals";
import { Ranking } from "./Ranking";
import { Registration } from "./Registration";
import { Terms } from "./Terms";
import type { View } from "./types";
import { tournamentWords } from "./words";

export default function TournamentPage({ id }: PageProps) {
  const t = tournamentWords();
  const loaded = useTournament(id);
  if (loaded.error && !isPassing(loaded.error))
    return <DeadEnd error={loaded.error} href="/tournaments" label={t.all} />;
  return (
    <TownFrame title={loaded.data ? titleOf(loaded.data.tournament.format) : t.title}>
      <Await of={loaded}>{(view) => <Hall view={view} refresh={loaded.refresh} />}</Await>
    </TownFrame>
  );
}

function Hall({ view, refresh }: { view: View; refresh(): Promise<void> }) {
  const t = tournamentWords();
  const { tournament, team, in_play } = view;
  const game = useGame();
  return (
    <Await of={game}>
      {({ modes, rules }) => {
        const mode = modes.find(({ name }) => name === tournament.format.mode);
        if (!mode) return null;
        const part = { view, mode, refresh };
        return (
          <>
            <Status tournament={tournament} at={view.now} />
            {takesEntries(tournament) && <GoThere place={mode.place}>{t.inTheHall}</GoThere>}
            {tournament.state === "closing" && <p class="notice">{t.lastDeals}</p>}
            {team ? (
              <OwnDeals {...part} team={team} />
            ) : (
              takesEntries(tournament) && <Registration {...part} />
            )}
            {in_play.length > 0 && (
              <section class="sheet stack">
                <h2>{t.inPlay}</h2>
                <ul class="lines bare-list">
                  {in_play.map(({ match_id, seats }) => (
                    <li key={match_id}>
                      <span class="typed">{seats.map(playerName).join(" · ")}</span>
                      <a class="button end" href={matchAddress(match_id)}>
                        {t.watch}
                      </a>
                    </li>
                  ))}
                </ul>
              </section>
            )}
            <Ranking tournament={tournament} />
            <Terms format={tournament.format} mode={mode} rules={rules} />
          </>
        );
      }}
    </Await>
  );
}
