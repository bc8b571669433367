import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../../../lib/keys";
import type { PageProps } from "../../../shell/routes";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Icon } from "../../../ui/Icon";
import { playSound } from "../../../ui/sound";
import { Loading } from "../../../ui/states";
import { useKeptFocus } from "../../../ui/useKeptFocus";
import { useTitle } from "../../../ui/useTitle";
import { matchAddress } from "../../addresses";
import { Booth } from "../film/Booth";
import { endOf } from "../film/frames";
import { Screening } from "../film/Screening";
import { storyOf } from "../film/story";
import { useProjector } from "../film/useProjector";
import { HUB } from "../game";
import { OrdersDesk } from "../orders/OrdersDesk";
import { OrdersPitch } from "../orders/OrdersPitch";
import { useOrders } from "../orders/useOrders";
import { focusPitch } from "../pitch/focus";
import { StillPitch } from "../pitch/StillPitch";
import { PlacementDesk, PlacementPitch } from "../placement/Placing";
import { usePlacement } from "../placement/usePlacement";
import { boufbowlWords, teamName } from "../words";
import { MatchMenu } from "./MatchMenu";
import { Notices } from "./Notices";
import { Result, verdictText } from "./Result";
import { Scoreboard } from "./Scoreboard";
import { tipFor } from "./tips";
import { type Live, useMatch } from "./useMatch";
import "./match.css";

export default function MatchPage({ id }: PageProps) {
  const { live, failure } = useMatch(id);
  if (failure) return <DeadEnd error={failure} href={HUB} label={boufbowlWords().pages.back} />;
  return live ? <Match live={live} /> : <Loading />;
}

function Match({ live }: { live: Live }) {
  const t = boufbowlWords();
  const { view, rules, turns } = live;
  const { ending, seat } = view;
  const orders = useOrders(live);
  const placement = usePlacement(live);
  const { projector, showing, played, story } = useProjector(turns, rules, { stays: false });
  const hasDesk = Boolean(orders || placement || ending);
  const title = `${t.pages.name} · ${view.teams.map(teamName).join(" – ")}`;
  useTitle(title);
  const keepFocus = useKeptFocus(focusPitch);

  const latest = turns.at(-1);
  const seen = useRef(latest);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = latest;
    if (!latest || latest === before) return;
    // A spectator's film goes on to the new turn by itself, and one that he has stopped stays.
    const isAtTheEnd =
      !showing ||
      (!showing.playing && showing.played === before && projector.time.value >= endOf(before.turn));
    if (seat !== null || isAtTheEnd) projector.open(latest);
  }, [latest]);
  useSounds(live, Boolean(showing?.playing));

  const leaveFilm = () => projector.close();
  useKeys((key) => /^(\d|Escape|[TPOXC])$/.test(key) && leaveFilm());

  const tools = latest && hasDesk && (
    <button
      type="button"
      class="tool bb-rewind"
      aria-label={t.reel.lastTurn}
      onClick={() => projector.open(latest)}
    >
      <Icon name="again" />
    </button>
  );

  function pitch() {
    if (showing)
      return (
        <Screening
          view={view}
          turn={showing.played.turn}
          story={story}
          projector={projector}
          dismiss={orders || placement ? leaveFilm : undefined}
        />
      );
    if (placement) return <PlacementPitch live={live} placement={placement} tools={tools} />;
    if (orders) return <OrdersPitch live={live} orders={orders} tools={tools} />;
    return <StillPitch view={view} tools={tools} />;
  }

  const tip =
    view.mode === "guided" &&
    (orders || placement) &&
    tipFor(view, orders?.team ?? [], turns, rules);
  return (
    <div
      class="fills-screen bb-match"
      onFocusIn={keepFocus}
      data-stage={view.stage}
      data-turn={view.turn}
      data-shows={showing || !hasDesk ? "film" : "desk"}
      data-tip={tip && !showing ? tip.topic : undefined}
    >
      <h1 class="unseen">{title}</h1>
      <Scoreboard view={view} projector={projector} local={live.local}>
        <MatchMenu
          view={view}
          rules={rules}
          path={matchAddress(live.matchId)}
          giveUp={seat !== null && !ending ? live.giveUp : undefined}
        />
      </Scoreboard>
      {tip && (
        <p class="bb-tip" role="status">
          <span>{showing ? t.watchTip : t.tips[tip.topic](tip.name ?? "")}</span>
        </p>
      )}
      {pitch()}
      <Notices live={live} />
      {hasDesk && (
        <div class="bb-desk" onClickCapture={leaveFilm}>
          {placement && <PlacementDesk live={live} placement={placement} />}
          {orders && <OrdersDesk live={live} orders={orders} />}
          {ending &&
            (showing?.playing && played === latest ? (
              <p class="bb-blank soft">{t.result.soon}</p>
            ) : (
              <Result live={live} ending={ending} />
            ))}
        </div>
      )}
      <Booth view={view} projector={projector} played={played} story={story}>
        {showing && (
          <button type="button" class="button gold bb-present" onClick={leaveFilm}>
            {ending
              ? t.reel.toResult
              : placement
                ? t.reel.toPlacement
                : orders
                  ? t.reel.toOrders
                  : t.reel.toLive}
          </button>
        )}
      </Booth>
      <p class="unseen" role="status">
        {announcement(live)}
      </p>
    </div>
  );
}

/** The latest turn in a few sentences, then what is asked now. */
function announcement({ view, turns, rules }: Live): string {
  const t = boufbowlWords().board;
  const latest = turns.at(-1);
  const news = latest ? storyOf(latest.turn, rules).filter(({ routine }) => !routine) : [];
  const score = view.teams.map((team) => `${teamName(team)} ${team.score}`).join(", ");
  const now = view.ending
    ? verdictText(view, view.ending)
    : view.stage === "placement"
      ? t.placeNow
      : t.orderNow;
  if (view.stage === "resolving") return "";
  return [
    ...news.map(({ text }) => text),
    `${score}.`,
    `${t.turn(view.turn, view.turns)}.`,
    now,
  ].join(" ");
}

/** A coach hears that he is wanted, and how it ended once the film has shown it. */
function useSounds({ view }: Live, isPlaying: boolean) {
  const { seat, ending, turn, stage } = view;
  useEffect(() => {
    if (seat !== null && (stage === "placement" || stage === "orders")) playSound("turn");
  }, [turn, stage]);
  const heard = useRef(Boolean(ending));
  useEffect(() => {
    if (!ending || isPlaying || heard.current) return;
    heard.current = true;
    playSound(seat === null || ending.winner === seat ? "win" : "end");
  }, [Boolean(ending), isPlaying]);
}
