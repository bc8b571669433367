import { useState } from "preact/hooks";
import { formatNumber } from "../i18n/format";
import { words } from "../i18n/words";
import { classes } from "../lib/classes";
import { Marks, profileAddress } from "../town/PersonLink";
import { myId } from "../town/state";
import { nameOf } from "../town/words";
import { Money } from "../ui/Money";
import { Await } from "../ui/states";
import { useRanking } from "./calls";
import type { Team, Tournament } from "./types";
import { tournamentWords } from "./words";

export function Ranking({ tournament }: { tournament: Tournament }) {
  const t = tournamentWords().ranking;
  const [tokens, setTokens] = useState([""]);
  const page = useRanking(tournament, tokens.at(-1) ?? "");
  if (tournament.teams === 0) return null;
  const isFinal = tournament.state === "finished";
  return (
    <section class="sheet stack">
      <h2>{isFinal ? t.final : t.title}</h2>
      <Await of={page}>
        {({ teams, next_page_token }) => (
          <>
            <table class="ranking">
              <thead class="small soft">
                <tr>
                  <th scope="col">{t.place}</th>
                  <th scope="col">{t.player}</th>
                  <th scope="col">{t.deals}</th>
                  <th scope="col">{t.score}</th>
                </tr>
              </thead>
              <tbody>
                {teams.map((team) => (
                  <Row key={team.members[0]?.account_id} team={team} tournament={tournament} />
                ))}
              </tbody>
            </table>
            {(tokens.length > 1 || next_page_token) && (
              <div class="row">
                {tokens.length > 1 && (
                  <button type="button" class="button" onClick={() => setTokens([""])}>
                    {t.top}
                  </button>
                )}
                {next_page_token && (
                  <button
                    type="button"
                    class="button"
                    onClick={() => setTokens([...tokens, next_page_token])}
                  >
                    {words().states.more}
                  </button>
                )}
              </div>
            )}
          </>
        )}
      </Await>
    </section>
  );
}

function Row({ team, tournament }: { team: Team; tournament: Tournament }) {
  const { members, place, score, prize } = team;
  const finished = Math.min(...members.map((member) => member.finished));
  return (
    <tr class={classes(members.some(({ account_id }) => account_id === myId()) && "mine")}>
      <td>{(tournament.state !== "coming" && place) || "–"}</td>
      <th scope="row">
        {members.map((member) => (
          <div key={member.account_id}>
            {member.name ? <a href={profileAddress(member)}>{member.name}</a> : nameOf(member)}{" "}
            <Marks person={{ vip: false, automated: member.automated }} />
          </div>
        ))}
      </th>
      <td>
        {finished}/{tournament.format.matches}
      </td>
      <td>
        <strong>{formatNumber(score)}</strong>
        {prize && prize.silver > 0 && (
          <div class="small">
            <Money amount={prize.silver} signed />
          </div>
        )}
      </td>
    </tr>
  );
}
