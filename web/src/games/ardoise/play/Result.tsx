import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { formatNumber } from "../../../i18n/format";
import { Act } from "../../../ui/Act";
import { Money } from "../../../ui/Money";
import { replayAddress } from "../../addresses";
import { duelAddress, HUB } from "../game";
import { HostTools } from "../lounge/HostTools";
import { Standings } from "../lounge/Standings";
import { startRun, startTrial } from "../starting";
import type { Desk, Ending } from "../types";
import { ardoiseWords } from "../words";
import { Send } from "./Send";
import type { Live } from "./useMatch";

/** On a phone, the combat above it fills the window. */
const reveal = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

/** What follows a combat: the rating's change, and the way on. */
export function Result({ live, you }: { live: Live; you: Desk }) {
  const t = ardoiseWords();
  const { mode, ending, lounge } = live.view;
  return (
    <>
      {mode === "ranked" && !you.flagged && you.bouts.length > 0 && (
        <RatingChange live={live} combats={you.bouts.length} />
      )}
      {ending && <End live={live} you={you} ending={ending} />}
      {you.phase === "result" && (
        <Send live={live} command={{ type: "continue" }} look="gold">
          {lounge ? t.lounge.ready : mode === "tutorial" ? t.play.nextRound : t.play.nextFocus}
        </Send>
      )}
      {you.phase === "waiting" && <p class="soft centred">{t.lounge.waitingForOthers}</p>}
      {lounge && <Standings live={live} room={lounge} />}
      {lounge?.is_host && <HostTools live={live} room={lounge} />}
    </>
  );
}

function RatingChange({ live, combats }: { live: Live; combats: number }) {
  const params = { path: { match_id: live.matchId } };
  const run = useResource(
    `${combats}`,
    () => answer(api.GET("/v1/ardoise/runs/{match_id}", { params })),
    {
      news: ["ardoise"],
      pollMs: ({ changes }) => (changes.length < combats ? 2000 : null),
    },
  );
  const last = run.data?.changes[combats - 1];
  return (
    <p ref={reveal} class="ar-rating centred">
      {last && `${ardoiseWords().rating} ${last.rating} `}
      {last && (
        <strong class={last.change < 0 ? "loss" : "gain"}>
          ({formatNumber(last.change, { signed: true })})
        </strong>
      )}
    </p>
  );
}

function End({ live, you, ending }: { live: Live; you: Desk; ending: Ending }) {
  const t = ardoiseWords();
  const { mode, figures, duel_id, lounge } = live.view;
  const place = lounge?.entrants.find(({ seat }) => seat === lounge.seat)?.place;
  const isTaught = mode === "tutorial" && ending === "closed";
  return (
    <section ref={reveal} class="ar-end stack centred">
      <h2>{isTaught ? t.coach.done : mode === "lounge" ? t.lounge.over : t.endings[ending]}</h2>
      {place && <p class="ar-big">{t.lounge.place(place, lounge.entrants.length)}</p>}
      <p>
        {t.record(you.wins, you.losses)} · {t.margin(you.margin)} ·{" "}
        {t.play.rightAnswers(you.right_answers)}
      </p>
      {ending === "won" && figures.reward_credits > 0 && !you.flagged && (
        <p>
          <Money amount={figures.reward_credits} currency="credits" signed />
        </p>
      )}
      {mode === "trial" && <p>{t.play.joinUs}</p>}
      <div class="row centred">
        {mode === "trial" && (
          <a class="button gold" href="/sign-up?next=/ardoise">
            {t.hub.signUp}
          </a>
        )}
        {mode === "trial" && <Act act={startTrial}>{t.play.again}</Act>}
        {(mode === "ranked" || mode === "free") && (
          <Act look="gold" act={() => startRun(mode)}>
            {t.play.again}
          </Act>
        )}
        {mode === "daily" && (
          <a class="button gold" href="/ardoise/rankings?day">
            {t.rankings.day}
          </a>
        )}
        {duel_id && (
          <a class="button gold" href={duelAddress(duel_id)}>
            {t.duels.see}
          </a>
        )}
        {mode !== "trial" && (
          <a class={isTaught ? "button gold" : "button"} href={HUB}>
            {t.play.otherModes}
          </a>
        )}
        {you.bouts.length > 0 && (
          <a class="button quiet" href={replayAddress(live.matchId)}>
            {t.combat.all}
          </a>
        )}
      </div>
    </section>
  );
}
