import { useShared } from "../../api/resource";
import { useGame } from "../../games/filya/game";
import { GoThere } from "../../town/GoThere";
import { town } from "../../town/state";
import { Await } from "../../ui/states";
import { takesEntries } from "../calls";
import { InPlay } from "../InPlay";
import { Ranking } from "../Ranking";
import { Registration } from "../Registration";
import type { View } from "../types";
import { tournamentWords } from "../words";
import { OwnDeals } from "./OwnDeals";
import { Terms } from "./Terms";

export function Hall({ view, refresh }: { view: View; refresh(): Promise<void> }) {
  const t = tournamentWords();
  const { tournament, team } = view;
  const here = useShared(town).data?.place;
  return (
    <Await of={useGame()}>
      {({ modes, rules }) => {
        const mode = modes.find(({ name }) => name === tournament.format.mode);
        if (!mode) return null;
        return (
          <>
            {takesEntries(tournament) && <GoThere place={mode.place}>{t.inTheHall}</GoThere>}
            {tournament.state === "closing" && <p class="notice">{t.lastDeals}</p>}
            {team && <OwnDeals view={view} mode={mode} refresh={refresh} team={team} />}
            {!team && takesEntries(tournament) && (
              <Registration
                view={view}
                refresh={refresh}
                about={t.entry.price(mode.stake)}
                isElsewhere={here !== undefined && here !== mode.place}
                pairs={mode.team_size > 1 ? mode : undefined}
              />
            )}
            <InPlay view={view} title={t.inPlay} />
            <Ranking tournament={tournament} />
            <Terms format={tournament.format} mode={mode} rules={rules} />
          </>
        );
      }}
    </Await>
  );
}
