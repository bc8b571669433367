import { useState } from "preact/hooks";
import { formatDuration, formatMoment } from "../../../../i18n/format";
import { Act } from "../../../../town/Act";
import { CopyLink } from "../../../../ui/CopyLink";
import { DialogButton, Form } from "../../../../ui/forms";
import { Select } from "../../../../ui/Select";
import { matchAddress } from "../../../addresses";
import { HeroTag } from "../../map/NationMark";
import { HEROES, nationOf } from "../../names";
import type { HeroName } from "../../types";
import { etherlordsWords } from "../../words";
import { leaderName, leaderOf } from "../people";
import type { Live } from "../useCampaign";
import { campaignWords } from "../words";
import { MapExport } from "./MapExport";
import { Rulings } from "./Rulings";

const EXTENSIONS = [1, 5, 15, 30, 60, 180, 720, 1440, 2880, 10_080];
const BOT = -1;

export function Desk({ live }: { live: Live }) {
  const t = campaignWords().desk;
  const { view, matchId, send } = live;
  const substitutes = view.people
    .filter(({ heroes }) => heroes.length === 0)
    .map(({ name }) => name);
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
            <DialogButton label={t.handOver} title={t.handOverOf(hero)} quiet>
              {(close) => <Handing live={live} hero={hero} close={close} />}
            </DialogButton>
          </li>
        ))}
      </ul>
      {substitutes.length > 0 && <p class="small">{t.substitutes(substitutes.join(", "))}</p>}
      <CopyLink label={t.invite} path={matchAddress(matchId)} />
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

function Handing({ live: { view, send, matchId }, hero, close }: Props & { hero: HeroName }) {
  const t = campaignWords().desk;
  const present = leaderOf(view, hero)?.seat ?? BOT;
  const able = view.people.filter(({ nation }) => !nation || nation === nationOf(hero));
  const seats = [...able.map(({ seat }) => seat), BOT].filter((seat) => seat !== present);
  const [picked, pick] = useState<number>();
  const seat = picked ?? seats[0];
  if (seat === undefined)
    return (
      <>
        <p>{t.nobody}</p>
        <CopyLink label={t.invite} path={matchAddress(matchId)} />
      </>
    );
  const act = () => send({ type: "hand_over", hero, seat: seat === BOT ? null : seat }).then(close);
  return (
    <Form submit={t.handOver} act={act}>
      <Select
        label={t.to}
        options={seats}
        chosen={seat}
        name={(each) => view.people[each]?.name ?? etherlordsWords().bot}
        choose={pick}
      />
      <p class="small">{t.handOverFollows}</p>
    </Form>
  );
}
