import { useState } from "preact/hooks";
import { formatNumber } from "../i18n/format";
import { classes } from "../lib/classes";
import { Marks, profileAddress } from "../town/PersonLink";
import { myId } from "../town/state";
import { nameOf } from "../town/words";
import { Await } from "../ui/states";
import { useRanking } from "./calls";
import { Pager } from "./Pager";
import { hasMoney, PrizeMoney } from "./Prizes";
import type { Team, Tournament } from "./types";
import { tournamentWords } from "./words";

export function Ranking({ tournament }: { tournament: Tournament }) {
  const {
    ranking: t,
    cup: { table },
  } = tournamentWords();
  const [token, setToken] = useState("");
  const page = useRanking(tournament, token);
  if (tournament.teams === 0) return null;
  const { cup } = tournament.format;
  const isFinal = tournament.state === "finished";
  return (
    <section class="sheet stack">
      <h2>{isFinal ? t.final : cup ? table.title : t.title}</h2>
      <Await of={page}>
        {({ teams, next_page_token }) => (
          <>
            <table class="ranking">
              <thead class="small soft">
                <tr>
                  <th scope="col">{t.place}</th>
                  <th scope="col">{cup ? table.coach : t.player}</th>
                  <th scope="col">{cup ? table.touchdowns : t.deals}</th>
                  <th scope="col">{cup ? table.points : t.score}</th>
                </tr>
              </thead>
              <tbody>
                {teams.map((team) => (
                  <Row key={team.members[0]?.account_id} team={team} tournament={tournament} />
                ))}
              </tbody>
            </table>
            <Pager token={token} next={next_page_token} turnTo={setToken} />
          </>
        )}
      </Await>
      {cup && <p class="small soft">{isFinal ? table.finalOrder : table.goOn(cup.qualifiers)}</p>}
    </section>
  );
}

function Row({ team, tournament }: { team: Team; tournament: Tournament }) {
  const { members, place, score, prize, tally } = team;
  const { state, format } = tournament;
  const finished = Math.min(...members.map((member) => member.finished));
  const goesOn = state !== "finished" && place > 0 && place <= (format.cup?.qualifiers ?? 0);
  return (
    <tr class={classes(members.some(({ account_id }) => account_id === myId()) && "mine")}>
      <td>
        <span class={classes(goesOn && "tag good")}>{(state !== "coming" && place) || "–"}</span>
      </td>
      <th scope="row">
        {members.map((member) => (
          <div key={member.account_id}>
            {member.name ? <a href={profileAddress(member)}>{member.name}</a> : nameOf(member)}{" "}
            <Marks person={{ vip: false, automated: member.automated }} />
          </div>
        ))}
        {tally && finished > 0 && (
          <div class="small soft">{tournamentWords().cup.table.record(tally)}</div>
        )}
      </th>
      {tally ? (
        <td>
          {tally.touchdowns}–{tally.touchdowns - tally.difference}
          <div class="small soft">{formatNumber(tally.difference, { signed: true })}</div>
        </td>
      ) : (
        <td>
          {finished}/{format.matches}
        </td>
      )}
      <td>
        <strong>{formatNumber(score)}</strong>
        {hasMoney(prize) && (
          <div class="small">
            <PrizeMoney prize={prize} signed />
          </div>
        )}
      </td>
    </tr>
  );
}
