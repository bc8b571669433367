import { formatNumber } from "../../../i18n/format";
import { useStore } from "../../../lib/store";
import { Icon, type IconName } from "../../../ui/Icon";
import type { Played } from "../types";
import { boufbowlWords } from "../words";
import { endOf, startOf } from "./frames";
import { type Projector, SPEEDS, speed } from "./projector";
import { seconds } from "./story";

/** The controls of a turn's film. `played` is the one on screen, or else the latest. */
export function Reel({ projector, played }: { projector: Projector; played: Played }) {
  const t = boufbowlWords().reel;
  const showing = useStore(projector.showing);
  const pace = useStore(speed);
  const [start, end] = [startOf(played.turn), endOf(played.turn)];
  const clock = useStore(projector.time);
  const time = showing ? Math.min(clock, end) : end;
  const [before, after] = [projector.beside(played, -1), projector.beside(played, 1)];

  const tool = (icon: IconName, label: string, act?: () => void) => (
    <button
      type="button"
      class="tool"
      aria-label={label}
      title={label}
      aria-disabled={!act}
      onClick={act}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <fieldset class="bb-reel" aria-label={t.name}>
      {tool("first", t.previous, before && (() => projector.open(before)))}
      {showing?.playing
        ? tool("pause", t.pause, () => projector.seek(played, time))
        : tool(time < end ? "play" : "again", t.play, () =>
            projector.play(played, time < end ? time : start),
          )}
      {tool("last", t.next, after && (() => projector.open(after)))}
      <input
        type="range"
        min={start}
        max={end}
        value={Math.floor(time)}
        aria-label={t.scrubber}
        aria-valuetext={seconds(Math.max(Math.floor(time), 0), projector.stepMs)}
        onInput={(event) => projector.seek(played, event.currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        class="tool"
        title={t.speed}
        onClick={() => speed.set(SPEEDS[SPEEDS.indexOf(pace) + 1] ?? SPEEDS[0])}
      >
        <span class="unseen">{t.speed} </span>×{formatNumber(Number(pace))}
      </button>
    </fieldset>
  );
}
