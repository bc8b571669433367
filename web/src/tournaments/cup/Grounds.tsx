import { takesEntries } from "../calls";
import { InPlay } from "../InPlay";
import { Ranking } from "../Ranking";
import { Registration } from "../Registration";
import type { Cup, View } from "../types";
import { tournamentWords } from "../words";
import { Bracket } from "./Bracket";
import { Results } from "./Meetings";
import { OwnMatches } from "./OwnMatches";
import { Terms } from "./Terms";
import "./cup.css";

export function Grounds({
  view,
  cup,
  refresh,
}: {
  view: View;
  cup: Cup;
  refresh(): Promise<void>;
}) {
  const t = tournamentWords().cup;
  const { tournament, team, bracket } = view;
  const { state } = tournament;
  const isDrawn = bracket[0]?.ties[0]?.sides.some((side) => side.account_id);
  return (
    <>
      {state === "closing" && !isDrawn && <p class="notice">{t.lastQualifiers}</p>}
      {state === "finished" && !isDrawn && <p class="notice">{t.nobodyQualified}</p>}
      {team && <OwnMatches view={view} team={team} refresh={refresh} />}
      {!team && takesEntries(tournament) && (
        <Registration view={view} refresh={refresh} about={t.entry} />
      )}
      {isDrawn ? <Bracket view={view} /> : <InPlay view={view} title={t.inPlay} />}
      <Ranking tournament={tournament} />
      {!isDrawn && <Bracket view={view} />}
      <Results tournament={tournament} />
      <Terms view={view} cup={cup} />
    </>
  );
}
