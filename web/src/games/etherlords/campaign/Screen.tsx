import { useEffect, useState } from "preact/hooks";
import { Badge } from "../../../ui/Badge";
import { Icon, type IconName } from "../../../ui/Icon";
import { playSound } from "../../../ui/sound";
import { Await } from "../../../ui/states";
import { focusFirst, useKeptFocus } from "../../../ui/useKeptFocus";
import { NationChat } from "../chat/NationChat";
import { useUnheard } from "../chat/useUnheard";
import { StandIn } from "../gathering/StandIn";
import { HexMap } from "../map/HexMap";
import { ReplayPanel } from "../replay/ReplayPanel";
import { useReplay } from "../replay/useReplay";
import { Reports } from "../reports/Reports";
import { digestOf } from "../reports/telling";
import { etherlordsWords } from "../words";
import { Log } from "./annals/Log";
import { Scores } from "./annals/Scores";
import { Standings } from "./annals/Standings";
import { useChronicle } from "./annals/useChronicle";
import { Banner } from "./Banner";
import { Decree } from "./Decree";
import { Duels } from "./Duels";
import { Desk } from "./desk/Desk";
import { MapExport } from "./desk/MapExport";
import { Rulings } from "./desk/Rulings";
import { Field } from "./Field";
import { campaignNote } from "./notes";
import { nextIdle } from "./orders/draft";
import { Muster } from "./orders/Muster";
import { OrdersPanel } from "./orders/OrdersPanel";
import { type Orders, useOrders } from "./orders/useOrders";
import { ownHeroes } from "./people";
import type { Live } from "./useCampaign";
import { campaignWords } from "./words";
import "./campaign.css";
import "./orders/orders.css";
import "./duels.css";
import "./annals/annals.css";
import "../replay/replay.css";

const TABS = {
  map: "map",
  reports: "letter",
  scores: "chart",
  log: "list",
  chat: "speech",
  desk: "crown",
} satisfies Record<string, IconName>;
type Tab = keyof typeof TABS;

/** The place in his log of the newest report that he has opened. */
const useLastRead = campaignNote<number>("read");

/** A campaign that has begun: the map and, beside it or in its place, one of the tabs. */
export function Screen({ live }: { live: Live }) {
  const t = campaignWords();
  const { matchId, view } = live;
  const chronicle = useChronicle(matchId, view, live.news);
  const orders = useOrders(live);
  const replay = useReplay(live, chronicle.data);
  const hasMap = view.territories.length > 0;
  const [tab, setTab] = useState<Tab>("map");
  const unheard = useUnheard(matchId, view, tab === "chat");
  const offered: Record<Tab, boolean> = {
    map: true,
    reports: hasMap,
    scores: true,
    log: true,
    chat: view.nation !== null && view.people.length > 1,
    desk: view.is_master && !view.ending,
  };

  const newest = chronicle.data?.reports.at(-1);
  const [read, setRead] = useLastRead(live);
  const [waved, setWaved] = useState<number>();
  const fresh =
    newest && !newest.superseded && newest.index !== read && !view.ending ? newest : undefined;
  useEffect(() => {
    if (tab === "reports" && newest) setRead(() => newest.index);
  }, [tab, newest]);
  useEffect(() => {
    if (tab === "map") scrollTo(0, 0);
  }, [view.turn, view.stage]);
  useEffect(() => {
    if (view.ending)
      playSound(
        view.ending === "played_out" && view.places[view.nation ?? ""] === 1 ? "win" : "end",
      );
    else if (hasMap) playSound("turn");
  }, [view.turn, view.stage]);
  // From one hero's moves to the next one's, then to the button that sends them.
  const keepFocus = useKeptFocus(() =>
    focusFirst(".el-hero-card [open] .button", ".el-send .button", ".el-pane", ".el-tabs button"),
  );

  function panel() {
    if (tab === "chat") return <NationChat matchId={matchId} view={view} />;
    if (tab === "desk") return <Desk live={live} />;
    if (tab === "map" && !view.ending) return <Play live={live} orders={orders} />;
    if (tab === "map")
      return (
        <>
          {replay.isOpen && (
            <Await of={chronicle}>{() => <ReplayPanel view={view} replay={replay} />}</Await>
          )}
          {replay.isOpen && <MapExport matchId={matchId} />}
          <a class="button primary" href="/etherlords">
            {t.another}
          </a>
        </>
      );
    const Annal = { reports: Reports, scores: Scores, log: Log }[tab];
    return <Await of={chronicle}>{(told) => <Annal view={view} chronicle={told} />}</Await>;
  }

  const { width, height, points } = view.settings;
  const hasOrders = hasMap && view.stage !== "closing";
  const first = view.ending ? t.tabs.replay : hasOrders ? t.tabs.map : t.tabs.campaign;
  // On a phone the panel's own hint is below the fold, where a newcomer would miss it.
  const idle = nextIdle(view, orders.draft, view.seat);
  const hint = view.turn === 1 && idle && idle === orders.hero?.name ? t.orders.tapFor(idle) : "";
  return (
    <div
      class="fills-screen el-campaign"
      data-stage={view.stage}
      data-turn={view.turn}
      data-tab={tab}
      onFocusIn={keepFocus}
    >
      <Banner live={live} hint={hint}>
        <div class="el-news" role="status">
          {fresh && view.stage === "orders" && fresh.index !== waved && (
            <button type="button" onClick={() => setTab("reports")}>
              <Icon name="letter" />
              <span>
                <strong>{t.reports.fresh(fresh.record.turn)}</strong>{" "}
                {!view.sees_all && digestOf(fresh.record)}
              </span>
            </button>
          )}
        </div>
      </Banner>
      <nav class="el-tabs" aria-label={t.tabs.campaign}>
        {(Object.keys(TABS) as Tab[])
          .filter((each) => offered[each])
          .map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === tab}
              onClick={() => setTab(each)}
            >
              <Icon name={TABS[each]} />
              {each === "map" ? first : t.tabs[each]}
              {each === "reports" && fresh && <Badge count={1} />}
              {each === "chat" && <Badge count={unheard} />}
            </button>
          ))}
      </nav>
      {replay.isOpen && (
        <HexMap {...{ width, height, points }} territories={view.territories} {...replay.frame} />
      )}
      {hasMap && !view.ending && (
        <Field view={view} orders={orders} touched={() => setWaved(newest?.index)} />
      )}
      <section
        key={tab}
        class="el-panel stack"
        aria-label={tab === "map" ? first : t.tabs[tab]}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
      >
        {panel()}
      </section>
    </div>
  );
}

function Play({ live, orders }: { live: Live; orders: Orders }) {
  const t = campaignWords();
  const { matchId, view } = live;
  const own = ownHeroes(view);
  const inSight = view.heroes.length > 0;
  return (
    <>
      <StandIn matchId={matchId} view={view} />
      {view.nation && own.length === 0 && <p class="notice small">{t.noHero}</p>}
      {view.stage === "duels" && <Duels live={live} />}
      {view.stage === "review" && (
        <p class="notice small">{view.sees_all ? t.desk.reviewLead : t.orders.sealed}</p>
      )}
      {(view.stage === "closing" || !inSight) && <Standings view={view} />}
      {view.stage === "closing" && <p class="small soft">{t.provisional}</p>}
      {view.stage !== "orders" && (
        <Rulings live={live} only={["close_turn", "draw_duels", "confirm"]} />
      )}
      {view.stage === "closing" && <Rulings live={live} only={["take_back"]} />}
      {inSight && view.stage !== "closing" && (
        <>
          <OrdersPanel live={live} orders={orders} />
          <Muster view={view} />
        </>
      )}
      <p class="small soft">{etherlordsWords().pair(etherlordsWords().master, view.master)}</p>
      <div class="row apart">
        <a href="/etherlords/rules">{t.rules}</a>
        {own.length > 0 && (
          <Decree
            live={live}
            command={{ type: "resign" }}
            label={t.resign}
            follows={t.resignFollows(own.join(", "))}
            quiet
          />
        )}
      </div>
    </>
  );
}
