import { replayAddress } from "../../addresses";
import { Rematch } from "../../rooms/Rematch";
import { HUB } from "../game";
import { boufbowlVenue } from "../hub/venue";
import type { Ending, View } from "../types";
import { boufbowlWords, teamName } from "../words";
import type { Live } from "./useMatch";
import "./result.css";

export function verdictText({ seat, teams }: View, { winner, reason }: Ending): string {
  const t = boufbowlWords().result;
  const team = teams[winner ?? -1];
  if (reason === "voided") return t.verdicts.voided;
  if (!team) return t.verdicts.draw;
  return seat === null ? t.won(teamName(team)) : t.verdicts[winner === seat ? "win" : "loss"];
}

export function Result({ live: { view, matchId, turns }, ending }: { live: Live; ending: Ending }) {
  const { result: t, pages } = boufbowlWords();
  const near = view.seat ?? 0;
  const loser = view.teams[1 - (ending.winner ?? 0)];
  const touchdowns = turns.flatMap(({ turn }) =>
    turn.events.flatMap((event) =>
      event.type === "touchdown" ? [{ ...event, turn: turn.number }] : [],
    ),
  );
  const replay = turns.length > 0 && (
    <a class="button" href={replayAddress(matchId)}>
      {t.replay}
    </a>
  );
  return (
    <div class="bb-result stack centred">
      <h2>
        {verdictText(view, ending)} · {view.teams[near]?.score}–{view.teams[1 - near]?.score}
      </h2>
      <p class="small soft">
        {t.reasons[ending.reason](loser ? teamName(loser) : "")}{" "}
        {view.mode === "guided" && view.seat !== null && t.afterGuided}
      </p>
      {touchdowns.length > 0 && (
        <ul class="bare-list row centred small" aria-label={t.touchdowns}>
          {touchdowns.map(({ turn, team, player }) => (
            <li key={turn}>
              <span class={`bb-mark bb-side-${Number(team !== near)}`} />
              {t.scored(view.players[player]?.name ?? "", turn)}
            </li>
          ))}
        </ul>
      )}
      {view.seat === null || view.mode === "guided" ? (
        <div class="row centred">
          <a class="button primary" href={HUB}>
            {pages.back}
          </a>
          {replay}
        </div>
      ) : (
        <Rematch venue={boufbowlVenue} matchId={matchId} mode={view.mode} settled>
          {replay}
        </Rematch>
      )}
    </div>
  );
}
