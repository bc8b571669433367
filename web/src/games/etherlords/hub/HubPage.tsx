import { token } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { useAction } from "../../../api/useAction";
import { say } from "../../../i18n/language";
import { useStore } from "../../../lib/store";
import { PagedList } from "../../../ui/PagedList";
import { Await, Problem } from "../../../ui/states";
import { Poster } from "../../Poster";
import { NationMark } from "../map/NationMark";
import { heroesOf, NATIONS } from "../names";
import stall from "../stall";
import type { Nation } from "../types";
import { etherlordsWords } from "../words";
import { openCampaigns, ownCampaigns, useCreate, useUsual } from "./campaigns";
import { OpenEntry, OwnEntry } from "./Entries";
import { Frame, HUB } from "./Frame";
import { hubWords } from "./words";

const POLL_MS = 15_000;

export default function HubPage() {
  const { name } = etherlordsWords();
  return <Frame title={name}>{useStore(token) ? <ForPlayer /> : <ForVisitor />}</Frame>;
}

function ForVisitor() {
  return (
    <section class="sheet el-hub-pair el-hub-welcome">
      <Poster game={stall.game} />
      <div class="stack">
        <p>{say(stall.pitch)}</p>
        <p class="small soft">{say(stall.facts)}</p>
        <a class="button primary large" href={`/sign-up?next=${HUB}`}>
          {hubWords().signUp}
        </a>
      </div>
    </section>
  );
}

function ForPlayer() {
  const t = hubWords();
  const own = useResource("own", () => ownCampaigns(false), {
    news: ["mail"],
    pollMs: () => POLL_MS,
  });
  const open = useResource("open", openCampaigns, { pollMs: () => POLL_MS });
  const running = (page: string | undefined) => ownCampaigns(false, page);
  // Nothing is offered before it is known what stands above, or a button would move under a finger.
  return (
    <Await of={own}>
      {({ items, next }) => (
        <>
          {items.length > 0 && (
            <section class="sheet stack">
              <h2>{t.own}</h2>
              <ul class="lines bare-list">
                {items
                  .toSorted((a, b) => Number(b.awaits_you) - Number(a.awaits_you))
                  .map((each) => (
                    <OwnEntry key={each.match_id} campaign={each} />
                  ))}
              </ul>
              {next && (
                <PagedList load={running} pageToken={next} empty="">
                  {(each) => <OwnEntry key={each.match_id} campaign={each} />}
                </PagedList>
              )}
            </section>
          )}
          <div class="el-hub-pair">
            <Alone />
            <section class="sheet stack el-hub-way">
              <h2>{t.together.title}</h2>
              <p class="soft">{t.together.about}</p>
              <a class="button primary" href={`${HUB}/new`}>
                {t.together.create}
              </a>
            </section>
          </div>
          <div class="el-hub-pair">
            <section class="sheet stack">
              <h2>{t.open}</h2>
              <Await of={open}>
                {(listed) => {
                  const others = listed.filter(
                    ({ match_id }) => !items.some((each) => each.match_id === match_id),
                  );
                  if (others.length === 0) return <p class="empty">{t.noneOpen}</p>;
                  return (
                    <ul class="lines bare-list">
                      {others.map((each) => (
                        <OpenEntry key={each.match_id} campaign={each} />
                      ))}
                    </ul>
                  );
                }}
              </Await>
            </section>
            <section class="sheet stack">
              <h2>{t.finished}</h2>
              <PagedList load={(page) => ownCampaigns(true, page)} empty={t.noneFinished}>
                {(each) => <OwnEntry key={each.match_id} campaign={each} />}
              </PagedList>
            </section>
          </div>
        </>
      )}
    </Await>
  );
}

function Alone() {
  const t = hubWords().alone;
  const { nations } = etherlordsWords();
  const turns = useUsual().data?.turns;
  const create = useCreate();
  const { busy, error, run } = useAction();
  const start = (nation: Nation) =>
    create({
      name: t.name(nations[nation]),
      heroes: heroesOf(nation),
      settings: { turn_minutes: 0, duels: "automatic" },
      begin: true,
    });
  return (
    <section class="sheet stack el-hub-way">
      <h2>{t.title}</h2>
      <p class="soft">{t.about(turns)}</p>
      <div class="stack">
        <Problem error={error} />
        <div class="el-hub-nations">
          {NATIONS.map((nation) => (
            <button
              key={nation}
              type="button"
              class="button large"
              aria-disabled={busy}
              onClick={() => run(() => start(nation))}
            >
              <NationMark nation={nation} />
              {nations[nation]}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
