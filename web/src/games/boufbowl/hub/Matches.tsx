import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import type { Summary } from "../../../api/types";
import { formatMoment } from "../../../i18n/format";
import { PagedList } from "../../../ui/PagedList";
import { Await } from "../../../ui/states";
import { matchAddress, replayAddress } from "../../addresses";
import { pastMatches } from "../../served";
import { GAME } from "../game";
import type { Mode, StadiumName } from "../types";
import { boufbowlWords } from "../words";

export function InPlay() {
  const { hub: t, modes, stadiums, reel } = boufbowlWords();
  const live = useResource(GAME, () => answer(api.GET("/v1/boufbowl/live-matches")), {
    pollMs: () => 5000,
  });
  return (
    <section class="sheet stack bb-in-play">
      <h2>{t.inPlay}</h2>
      <Await of={live}>
        {({ matches }) =>
          matches.length === 0 ? (
            <p class="soft">{t.noneInPlay}</p>
          ) : (
            <ul class="lines bare-list">
              {matches.map(({ match_id, teams, mode, stadium, turn }) => (
                <li key={match_id}>
                  <div>
                    <p class="typed">
                      {teams[0]?.club} <b>{teams.map(({ score }) => score).join("–")}</b>{" "}
                      {teams[1]?.club}
                    </p>
                    <p class="small soft">
                      {modes[mode as Mode].name} · {stadiums[stadium as StadiumName]} ·{" "}
                      {reel.turn(turn)}
                    </p>
                  </div>
                  <a class="button end" href={matchAddress(match_id)}>
                    {t.watch}
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Await>
    </section>
  );
}

export function History({ accountId }: { accountId: string }) {
  const t = boufbowlWords().hub;
  return (
    <section class="sheet stack bb-history">
      <h2>{t.history}</h2>
      <PagedList load={(page) => pastMatches(GAME, page)} empty={t.noHistory}>
        {(match) => <PastMatch key={match.match_id} match={match} accountId={accountId} />}
      </PagedList>
    </section>
  );
}

function PastMatch({ match, accountId }: { match: Summary; accountId: string }) {
  const { hub: t, modes, result, board } = boufbowlWords();
  const seat = match.seats.findIndex((each) => each.account_id === accountId);
  const own = match.results[seat];
  const detail = own?.detail as { score: number; against: number } | undefined;
  const verdict = (own?.voided ? "voided" : own?.verdict) as
    | keyof typeof result.verdicts
    | undefined;
  const other = match.seats[1 - seat];
  return (
    <li>
      <div>
        <a href={matchAddress(match.match_id)}>
          <strong>{modes[match.mode as Mode].name}</strong>
        </a>{" "}
        <span class={verdict === "win" ? "tag good" : "tag"}>
          {verdict ? result.verdicts[verdict] : match.finished ? result.verdicts.voided : t.playing}
          {detail && ` ${detail.score}–${detail.against}`}
        </span>
        <p class="small soft typed">
          {formatMoment(match.started_at)} · {other?.account_id ? other.name : board.bot}
        </p>
      </div>
      {match.finished && (
        <a class="button end" href={replayAddress(match.match_id)}>
          {result.replay}
        </a>
      )}
    </li>
  );
}
