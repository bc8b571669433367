import { isPassing } from "../api/refused";
import type { PageProps } from "../shell/routes";
import { TownFrame } from "../town/TownFrame";
import { DeadEnd } from "../ui/DeadEnd";
import { Await } from "../ui/states";
import { useTournament } from "./calls";
import { Grounds } from "./cup/Grounds";
import { Status, titleOf } from "./Heading";
import { Hall } from "./series/Hall";
import { tournamentWords } from "./words";

export default function TournamentPage({ id }: PageProps) {
  const t = tournamentWords();
  const loaded = useTournament(id);
  if (loaded.error && !isPassing(loaded.error))
    return <DeadEnd error={loaded.error} href="/tournaments" label={t.all} />;
  return (
    <TownFrame title={loaded.data ? titleOf(loaded.data.tournament.format) : t.title}>
      <Await of={loaded}>
        {(view) => {
          const { cup } = view.tournament.format;
          return (
            <>
              <Status tournament={view.tournament} at={view.now} />
              {cup ? (
                <Grounds view={view} cup={cup} refresh={loaded.refresh} />
              ) : (
                <Hall view={view} refresh={loaded.refresh} />
              )}
            </>
          );
        }}
      </Await>
    </TownFrame>
  );
}
