import { useState } from "preact/hooks";
import { formatDuration, formatMoment } from "../../../../i18n/format";
import { Act } from "../../../../ui/Act";
import { CopyLink } from "../../../../ui/CopyLink";
import { DialogButton, Form } from "../../../../ui/forms";
import { Select } from "../../../../ui/Select";
import { matchAddress } from "../../../addresses";
import { HandOver } from "../../gathering/HandOver";
import { gatheringWords } from "../../gathering/words";
import { HeroTag } from "../../map/NationMark";
import { HEROES } from "../../names";
import { etherlordsWords } from "../../words";
import { leaderName, substitutesOf } from "../people";
import type { Live } from "../useCampaign";
import { campaignWords } from "../words";
import { MapExport } from "./MapExport";
import { Rulings } from "./Rulings";

const EXTENSIONS = [1, 5, 15, 30, 60, 180, 720, 1440, 2880, 10_080];

export function Desk({ live }: { live: Live }) {
  const t = campaignWords().desk;
  const { view, matchId, send } = live;
  const substitutes = substitutesOf(view);
  return (
    <>
      <h2>{etherlordsWords().turn(view.turn)}</h2>
      <div class="row">
        <Act act={() => send({ type: view.paused ? "resume" : "pause" })}>
          {view.paused ? t.resume : t.pause}
        </Act>
        {(view.closes_at ?? view.left_ms) !== null && (
          <DialogButton key={view.turn} label={t.extend}>
            {(close) => <Extension live={live} close={close} />}
          </DialogButton>
        )}
      </div>
      <Rulings live={live} only={["close_turn", "draw_duels", "confirm", "take_back"]} />
      <p class="small soft">
        {view.closes_at !== null && `${t.deadline(formatMoment(view.closes_at))} `}
        {view.paused ? t.pausedLead : t.lead}
      </p>
      <h2>{t.heroes}</h2>
      <ul class="bare-list lines small el-roster">
        {HEROES.map((hero) => (
          <li key={hero} data-roster={hero}>
            <span>
              <HeroTag hero={hero} /> {leaderName(view, hero)}{" "}
              {view.waiting.includes(hero) && (
                <span class="tag good">{campaignWords().orders.states.none}</span>
              )}
            </span>
            <HandOver {...{ matchId, view, send, hero }} />
          </li>
        ))}
      </ul>
      {substitutes.length > 0 && <p class="small">{t.substitutes(substitutes.join(", "))}</p>}
      <CopyLink label={gatheringWords().handOver.invite} path={matchAddress(matchId)} />
      {view.sees_all && <MapExport matchId={matchId} />}
      <Rulings live={live} only={["call_off"]} />
    </>
  );
}

interface Props {
  live: Live;
  close(): void;
}

function Extension({ live: { view, send }, close }: Props) {
  const t = campaignWords().desk;
  const [minutes, setMinutes] = useState(
    EXTENSIONS.find((each) => each * 2 >= view.settings.turn_minutes) ?? 1440,
  );
  return (
    <Form
      submit={t.extend}
      act={() => send({ type: "extend", turn: view.turn, minutes }).then(close)}
    >
      <Select
        label={t.by}
        options={EXTENSIONS}
        chosen={minutes}
        name={(each) => formatDuration(each * 60_000)}
        choose={setMinutes}
      />
    </Form>
  );
}
