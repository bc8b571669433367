import { useState } from "preact/hooks";
import { replayAddress } from "../../games/addresses";
import { nameOf } from "../../town/words";
import { useMeetings } from "../calls";
import { Pager } from "../Pager";
import type { Meeting, Tournament } from "../types";
import { tournamentWords } from "../words";
import { roundName, roundsOf } from "./rounds";

export function Results({ tournament }: { tournament: Tournament }) {
  const [token, setToken] = useState("");
  const page = useMeetings(tournament, token).data;
  if (!page?.meetings.length) return null;
  return (
    <section class="sheet stack">
      <h2>{tournamentWords().cup.results}</h2>
      <ul class="lines bare-list">
        {page.meetings.map((meeting) => (
          <Line key={meeting.match_id} meeting={meeting} tournament={tournament} />
        ))}
      </ul>
      <Pager token={token} next={page.next_page_token} turnTo={setToken} />
    </section>
  );
}

function Line({ meeting, tournament }: { meeting: Meeting; tournament: Tournament }) {
  const t = tournamentWords().cup;
  const { match_id, sides, round, scored, ending } = meeting;
  const best = Math.max(...sides.map((side) => side.touchdowns ?? 0));
  const isDrawn = sides.every((side) => side.touchdowns === best);
  const stage = round ? roundName(round, roundsOf(tournament)) : scored ? t.qualifier : t.unscored;
  const endings: Record<string, string> = t.endings;
  return (
    <li>
      <div class="meeting" id={`meeting-${match_id}`}>
        {sides.map((side) => (
          <p
            key={side.account_id}
            class={!isDrawn && side.touchdowns === best ? "side through" : "side"}
          >
            <span class="typed">{nameOf(side)}</span> <span>{side.touchdowns}</span>
          </p>
        ))}
        <p class="small soft">{[stage, endings[ending]].filter(Boolean).join(" · ")}</p>
      </div>
      <a class="button end" href={replayAddress(match_id)} aria-describedby={`meeting-${match_id}`}>
        {t.replay}
      </a>
    </li>
  );
}
