import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { Await } from "../../../ui/states";
import { matchAddress } from "../../addresses";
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
