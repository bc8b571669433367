import type { ComponentChildren } from "preact";
import { token } from "../../../api/http";
import { useRequestId } from "../../../api/useRequestId";
import { formatTime } from "../../../i18n/format";
import { say } from "../../../i18n/language";
import { useStore } from "../../../lib/store";
import { Act } from "../../../ui/Act";
import { Badge } from "../../../ui/Badge";
import { Await } from "../../../ui/states";
import { matchAddress } from "../../addresses";
import { Drawing } from "../chalk/Drawing";
import { Frame } from "../Frame";
import { useCareer } from "../game";
import { pastVisits } from "../guests";
import { Feed } from "../rankings/Feed";
import { monthName } from "../rankings/periods";
import stall, { TRY_IT } from "../stall";
import { startRun, startTrial } from "../starting";
import type { Career, Mode, UnitName } from "../types";
import { ardoiseWords } from "../words";
import { GhostPrivacy } from "./GhostPrivacy";

const MASCOTS: Record<Mode, [UnitName, number]> = {
  tutorial: ["boulier", 2],
  trial: ["pair", 1],
  ranked: ["premier", 2],
  free: ["fibo", 4],
  daily: ["modulo", 3],
  duel: ["diviseur", 3],
  lounge: ["jumeau", 2],
};

export default function HubPage() {
  const t = ardoiseWords();
  return (
    <Frame title={t.pages.name}>
      {useStore(token) ? <Member /> : <Visitor />}
      <Feed />
    </Frame>
  );
}

function Visitor() {
  const t = ardoiseWords();
  const lounge = pastVisits().find(({ isTrial }) => !isTrial);
  return (
    <>
      <p class="centred">{say(stall.pitch)}</p>
      <div class="ar-modes">
        <ModeCard mode="trial">
          <Act look="gold" act={startTrial}>
            {say(TRY_IT)}
          </Act>
        </ModeCard>
        <ModeCard mode="lounge">
          {lounge && (
            <a class="button gold" href={matchAddress(lounge.matchId)}>
              {t.hub.backToLounge}
            </a>
          )}
          <a class="button" href="/join">
            {t.lounge.join}
          </a>
        </ModeCard>
        <ModeCard mode="ranked">
          <a class="button" href="/sign-up?next=/ardoise">
            {t.hub.signUp}
          </a>
        </ModeCard>
      </div>
    </>
  );
}

function Member() {
  const career = useCareer();
  return (
    <Await of={career}>
      {(found) => (
        <>
          <Modes career={found} />
          <GhostPrivacy chosen={found.ghost_privacy} changed={career.refresh} />
        </>
      )}
    </Await>
  );
}

function Modes({ career }: { career: Career }) {
  const t = ardoiseWords();
  const { daily, last_prize, newcomer } = career;
  const withId = useRequestId();
  const start = (mode: Mode, label = t.hub.start) => (
    <Act
      look={newcomer === (mode === "tutorial") ? "gold" : undefined}
      act={() => withId(mode, (id) => startRun(mode, id))}
    >
      {label}
    </Act>
  );
  const open = (mode: Mode) =>
    career.open_runs
      .filter((run) => run.mode === mode)
      .map((run) => (
        <a key={run.match_id} class="button gold" href={matchAddress(run.match_id)}>
          {t.hub.resume} · {run.wins}–{run.losses}
        </a>
      ));
  const openOrStart = (mode: Mode) => (open(mode).length > 0 ? open(mode) : start(mode));
  const tutorial = <ModeCard mode="tutorial">{openOrStart("tutorial")}</ModeCard>;
  return (
    <>
      {career.held && <p class="notice">{t.hub.held}</p>}
      <p class="centred">
        {t.rating} <strong class="ar-big">{career.rating}</strong> ·{" "}
        {t.hub.season(monthName(career.season), career.finished_runs)}
        {last_prize && (
          <span class="ar-prize small">
            {t.hub.prize(monthName(last_prize.season), last_prize.place, last_prize.credits)}
          </span>
        )}
      </p>
      <div class="ar-modes">
        {newcomer && tutorial}
        <ModeCard mode="ranked">{openOrStart("ranked")}</ModeCard>
        <ModeCard
          mode="daily"
          note={
            daily?.ending
              ? t.hub.dailyDone(daily.wins, daily.losses)
              : t.hub.until(formatTime(career.midnight))
          }
        >
          {daily?.ending ? (
            <a class="button" href="/ardoise/rankings?day">
              {t.rankings.day}
            </a>
          ) : (
            openOrStart("daily")
          )}
        </ModeCard>
        <ModeCard mode="free">
          {open("free")}
          {start("free", open("free").length > 0 ? t.hub.another : t.hub.start)}
        </ModeCard>
        <ModeCard mode="duel">
          {open("duel")}
          <a class="button" href="/ardoise/duels">
            {t.pages.duels} <Badge count={career.duels_waiting} />
          </a>
        </ModeCard>
        <ModeCard mode="lounge">
          {career.lounge_match_id && (
            <a class="button gold" href={matchAddress(career.lounge_match_id)}>
              {t.hub.backToLounge}
            </a>
          )}
          <a class="button" href="/ardoise/lounges">
            {t.hub.hostOrJoin}
          </a>
        </ModeCard>
        {!newcomer && tutorial}
      </div>
    </>
  );
}

function ModeCard({
  mode,
  note,
  children,
}: {
  mode: Mode;
  note?: string;
  children: ComponentChildren;
}) {
  const { name, pitch } = ardoiseWords().modes[mode];
  const [unit, rank] = MASCOTS[mode];
  return (
    <section class="ar-slate ar-mode" data-mode={mode}>
      <Drawing unit={unit} rank={rank} />
      <div>
        <h2>{name}</h2>
        <p class="small soft">
          {pitch} {note}
        </p>
      </div>
      <div class="row">{children}</div>
    </section>
  );
}
