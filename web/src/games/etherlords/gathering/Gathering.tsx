import { useResource } from "../../../api/resource";
import { Invite } from "../../../town/Invite";
import { Act, Confirmed } from "../../../ui/Act";
import { CopyLink } from "../../../ui/CopyLink";
import { Await } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { matchAddress } from "../../addresses";
import { ownHeroes, present, substitutesOf } from "../campaign/people";
import { NationChat } from "../chat/NationChat";
import { takeHeroes } from "../hub/campaigns";
import { exportMap } from "../map/files";
import { HEROES } from "../names";
import { Preview } from "../setup/Preview";
import type { Command, View } from "../types";
import { etherlordsWords } from "../words";
import { HandOver } from "./HandOver";
import { Nations } from "./Nations";
import { Terms } from "./Terms";
import { gatheringWords } from "./words";
import "../../../town/town.css";
import "./gathering.css";

export interface GatheringProps {
  matchId: string;
  view: View;
  send(command: Command): Promise<unknown>;
}

/** A campaign that has not begun. */
export function Gathering(props: GatheringProps) {
  const { matchId, view, send } = props;
  const t = gatheringWords();
  const { pair, master } = etherlordsWords();
  const mayPlay = !view.is_master || view.master_plays;
  const own = ownHeroes(view);
  const substitutes = substitutesOf(view);
  useTitle(view.name);
  return (
    <div class="page el-gathering">
      <h1 class="sign typed">{view.name}</h1>
      <div class="centred">
        <p class="typed">
          <strong>{pair(master, view.master)}</strong>
        </p>
        <p class="soft">{mayPlay ? t.lead.pick : t.lead.runs}</p>
      </div>
      <Nations matchId={matchId} view={view} own={own} mayPlay={mayPlay} />
      {own.length > 0 && (
        <p class="small soft centred">
          {t.lead.seated} {!view.is_master && t.lead.wait}
        </p>
      )}
      {(substitutes.length > 0 || mayPlay) && (
        <div class="row centred">
          {substitutes.length > 0 && (
            <p class="typed">{pair(t.substitutes, substitutes.join(", "))}</p>
          )}
          {mayPlay && view.seat === null && (
            <Act look="quiet" act={() => takeHeroes(matchId, [])}>
              {t.standIn.join}
            </Act>
          )}
          {own.length > 0 && (
            <Act look="quiet" act={() => send({ type: "resign" })}>
              {t.leave}
            </Act>
          )}
        </div>
      )}
      <div class="el-gathering-columns">
        <div class="stack">
          {view.is_master && <Office {...props} />}
          <section class="sheet stack">
            <h2>{t.invite}</h2>
            <CopyLink label={t.link} path={matchAddress(matchId)} />
            {(view.is_master || view.seat !== null) && <Invite to={{ match_id: matchId }} />}
          </section>
          {view.nation && (
            <section class="sheet stack">
              <h2>{t.chat}</h2>
              <NationChat matchId={matchId} view={view} />
            </section>
          )}
        </div>
        <Terms view={view} />
      </div>
      {view.sees_all && <WholeMap matchId={matchId} />}
    </div>
  );
}

function Office(props: GatheringProps) {
  const { view, send } = props;
  const t = gatheringWords().office;
  const free = HEROES.length - view.people.flatMap((person) => person.heroes).length;
  return (
    <section class="sheet stack">
      <h2>{t.title}</h2>
      <p>{t.bots(free)}</p>
      <Act look="primary" act={() => send({ type: "begin" })}>
        {t.begin}
      </Act>
      <div class="row apart">
        {present(view).length > 0 && <HandOver {...props} />}
        <Confirmed label={t.callOff} act={() => send({ type: "call_off" })}>
          <p>{t.callOffExplained}</p>
        </Confirmed>
      </div>
    </section>
  );
}

function WholeMap({ matchId }: { matchId: string }) {
  const t = gatheringWords().map;
  const map = useResource(matchId, () => exportMap(matchId));
  return (
    <section class="sheet stack">
      <h2>{t.title}</h2>
      <p class="small soft">{t.yours}</p>
      <Await of={map}>
        {(found) => <Preview map={found} written={(format) => exportMap(matchId, format)} />}
      </Await>
    </section>
  );
}
