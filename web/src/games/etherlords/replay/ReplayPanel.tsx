import { Icon, type IconName } from "../../../ui/Icon";
import { Failed, Loading } from "../../../ui/states";
import { Standings } from "../campaign/annals/Standings";
import { campaignWords } from "../campaign/words";
import { NationName } from "../map/NationMark";
import { digestOf, duelText } from "../reports/telling";
import type { View } from "../types";
import { etherlordsWords } from "../words";
import type { Replay } from "./useReplay";

export function ReplayPanel({ view, replay }: { view: View; replay: Replay }) {
  const { replay: t, scores } = campaignWords();
  const { frame, start, last, playing, go } = replay;
  if (!frame)
    return start.error ? <Failed error={start.error} retry={start.refresh} /> : <Loading />;
  const { turn } = frame;
  const name = turn ? t.after(turn) : t.start;
  const step = (icon: IconName, label: string, to: number) => (
    <button
      type="button"
      class="tool"
      aria-label={label}
      aria-disabled={to < 0 || to > last}
      onClick={() => go(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <>
      <div class="el-reel">
        {step("previous", t.previous, turn - 1)}
        <button
          type="button"
          class="button gold square"
          aria-label={playing ? t.pause : t.play}
          onClick={replay.toggle}
        >
          <Icon name={playing ? "pause" : "play"} />
        </button>
        {step("next", t.next, turn + 1)}
        <input
          type="range"
          min={0}
          max={last}
          value={turn}
          aria-label={scores.turn}
          aria-valuetext={name}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
      <h2 aria-live={playing ? "off" : "polite"}>
        {turn === last && view.ending === "played_out" ? scores.final : name}
      </h2>
      <Standings view={view} scores={frame.scores} />
      {turn > 0 && <h3>{etherlordsWords().turn(turn)}</h3>}
      <ul class="bare-list stack small el-turn-told">
        {frame.reports.map((report) => (
          <li key={report.nation}>
            <NationName nation={report.nation} /> {digestOf(report)}
          </li>
        ))}
        {frame.duels.map((duel) => (
          <li key={duelText(duel)}>{duelText(duel)}</li>
        ))}
      </ul>
    </>
  );
}
