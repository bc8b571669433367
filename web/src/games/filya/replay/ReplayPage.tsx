import { useEffect, useMemo, useState } from "preact/hooks";
import { me } from "../../../account/player";
import { answer, api } from "../../../api/http";
import { isPassing } from "../../../api/refused";
import { useResource, useShared } from "../../../api/resource";
import { type Replay, whole } from "../../../api/types";
import type { PageProps } from "../../../shell/routes";
import { DeadEnd } from "../../../ui/DeadEnd";
import { Icon, type IconName } from "../../../ui/Icon";
import { Await } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { matchAddress } from "../../addresses";
import { LOBBY } from "../game";
import { CallNotice } from "../pro/CallNews";
import { verdictOf } from "../pro/verdict";
import { SLIDE_MS } from "../table/scene";
import { Table } from "../table/Table";
import type { Ruleset } from "../types";
import { filyaWords } from "../words";
import { stepsOf } from "./steps";
import "./replay.css";

const CARD_MS = 750;
const FULL_TRICK_MS = 1300;
const VERDICT_MS = 3000;

export default function ReplayPage({ id }: PageProps) {
  const replay = useResource(id, () =>
    answer(api.GET("/v1/matches/{match_id}/replay", { params: { path: { match_id: id } } })).then(
      whole,
    ),
  );
  if (replay.error && !isPassing(replay.error)) {
    return <DeadEnd error={replay.error} href={LOBBY} label={filyaWords().lobby.back} />;
  }
  return <Await of={replay}>{(data) => <Viewer replay={data} />}</Await>;
}

function Viewer({ replay }: { replay: Replay }) {
  const t = filyaWords().replay;
  useTitle(t.title);
  const myId = useShared(me).data?.account_id;
  const seat = replay.summary.seats.findIndex(({ account_id }) => account_id === myId);
  const steps = useMemo(() => stepsOf(replay, seat < 0 ? null : seat), [replay, seat]);
  const last = steps.length - 1;
  const [{ at, jumped, sliding }, setPosition] = useState({ at: 0, jumped: true, sliding: false });
  const [playing, setPlaying] = useState(false);
  const step = steps[at];
  const judged = step?.judged;
  const resting = Boolean(step?.scene.taken);

  function go(to: number) {
    setPlaying(false);
    setPosition({ at: Math.max(0, Math.min(to, last)), jumped: to !== at + 1, sliding: false });
  }

  useEffect(() => {
    if (!playing) return;
    if (at >= last) return setPlaying(false);
    const slideNext = resting && !sliding;
    const next = { at: slideNext ? at : at + 1, jumped: false, sliding: slideNext };
    const usual = judged ? VERDICT_MS : CARD_MS;
    const hold = slideNext ? FULL_TRICK_MS : sliding ? SLIDE_MS : usual;
    const timer = setTimeout(() => setPosition(next), hold);
    return () => clearTimeout(timer);
  }, [playing, at, last, resting, sliding, judged]);

  function toggle() {
    if (at >= last) go(0);
    setPlaying(!playing);
  }

  if (!step) return null;
  const { taken } = step.scene;
  const control = (icon: IconName, label: string, action: () => void, look = "") => (
    <button
      type="button"
      class={`button square ${look}`}
      aria-label={label}
      title={label}
      onClick={action}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <h1 class="unseen">{t.title}</h1>
      <Table
        class="replaying"
        scene={{
          ...step.scene,
          still: jumped,
          taken: taken && { ...taken, sliding: sliding && playing },
        }}
        causes={(replay.ruleset as Ruleset).causes}
        openHands={step.hands}
        looks={replay.summary.seats}
        extras={
          <CallNotice
            text={judged && verdictOf(step.scene, judged.accuser, judged.accused, judged.breach)}
          />
        }
      >
        <div class="replay-controls">
          <div class="replay-buttons">
            {control("first", t.first, () => go(0))}
            {control("previous", t.previous, () => go(at - 1))}
            {control(playing ? "pause" : "play", playing ? t.pause : t.play, toggle, "gold")}
            {control("next", t.next, () => go(at + 1))}
            {control("last", t.last, () => go(last))}
          </div>
          <input
            type="range"
            aria-label={t.position}
            min={0}
            max={last}
            value={at}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
          <a href={matchAddress(replay.summary.match_id)}>{t.result}</a>
        </div>
      </Table>
    </>
  );
}
