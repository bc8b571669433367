import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { oneOf, saved } from "../../../lib/saved";
import { useStore } from "../../../lib/store";
import { DialogButton } from "../../../ui/forms";
import { Icon, type IconName } from "../../../ui/Icon";
import { playSound } from "../../../ui/sound";
import { arranged, Slots } from "../chalk/Slots";
import type { Fight, Opponent, Slate } from "../types";
import { ardoiseWords, opponentName } from "../words";
import { Account } from "./Account";
import { Field } from "./Field";
import { type Frame, framesOf } from "./frames";
import "./combat.css";

const STEP_MS = 1100;
const speed = saved("ardoise.speed", oneOf(["1", "3"], "1"));

interface Props {
  fight: Fight;
  /** In the shop's order. */
  slate: Slate;
  opponent: Opponent;
  /** It plays from its start. Otherwise it opens on its result. */
  plays: boolean;
  ended?(): void;
  /** Shown under the result. */
  children?: ComponentChildren;
}

export function Combat({ fight, slate, opponent, plays, ended, children }: Props) {
  const t = ardoiseWords();
  const frames = useMemo(() => framesOf(fight.report), []);
  const last = frames.length - 1;
  const [at, setAt] = useState(plays ? 0 : last);
  const [running, setRunning] = useState(plays);
  const [known, setKnown] = useState(!plays);
  const times = Number(useStore(speed));
  const frame = frames[at] as Frame;

  useEffect(() => {
    if (!running || at === last) return;
    if (frame.strikes.length > 0) playSound("card");
    const timer = setTimeout(() => setAt(at + 1), STEP_MS / times);
    return () => clearTimeout(timer);
  }, [running, at, times]);
  useLayoutEffect(() => {
    if (at !== last) return;
    if (!known) playSound(fight.report.verdict === "win" ? "win" : "end");
    setKnown(true);
    setRunning(false);
    ended?.();
  }, [at]);

  const go = (to: number, goesOn = false) => {
    setAt(Math.min(Math.max(to, 0), last));
    setRunning(goesOn);
  };
  const tool = (icon: IconName, label: string, onClick: () => void) => (
    <button
      type="button"
      class="tool"
      data-onward={icon === "last" || undefined}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <div class="ar-stage ar-combat">
      <p class="ar-opponent ar-side-b">
        <span aria-hidden="true">▽ </span>
        {opponentName(opponent)}
      </p>
      <Field frame={frame} />
      <div class="ar-controls">
        {tool("previous", t.combat.previous, () => go(at - 1))}
        {running
          ? tool("pause", t.combat.pause, () => go(at))
          : tool("play", t.combat.play, () => go(at === last ? 0 : at + 1, true))}
        {tool("next", t.combat.next, () => go(at + 1))}
        <span class="ar-step">{at < last && stepName(frame)}</span>
        <button
          type="button"
          class="tool"
          aria-label={t.combat.speed(times)}
          onClick={() => speed.set(times > 1 ? "1" : "3")}
        >
          ×{times}
        </button>
        {tool("last", t.combat.skip, () => go(last))}
      </div>
      <div role="status">{at === last && <Verdict fight={fight} slate={slate} />}</div>
      {at < last && <Account key={at} frame={frame} opened={() => setRunning(false)} />}
      {known && children}
      {known && frames.length > 2 && (
        <details class="ar-whole">
          <summary>{t.combat.everyHit}</summary>
          {frames.slice(1, -1).map((each) => (
            <section key={each.key}>
              <p class="soft">{stepName(each)}</p>
              <Account frame={each} />
            </section>
          ))}
        </details>
      )}
    </div>
  );
}

function stepName({ step, exchange }: Frame): string {
  const t = ardoiseWords().combat;
  return step === "hits" || step === "falls" ? t.steps[step](exchange) : t.opening[step];
}

function Verdict({ fight: { report, best }, slate }: Pick<Props, "fight" | "slate">) {
  const t = ardoiseWords();
  const wasBest = best.verdict === report.verdict && best.margin === report.margin;
  return (
    <div class={`ar-verdict ar-${report.verdict}`}>
      <p>
        <strong>{t.outcome(report.verdict, report.margin)}</strong>
      </p>
      <p class="small">
        {report.decided_by !== "last_standing" && `${t.combat.decidedBy[report.decided_by]} `}
        {wasBest ? t.combat.nothingBetter : t.combat.best(t.outcome(best.verdict, best.margin))}
      </p>
      {!wasBest && (
        <DialogButton label={t.faceOff.showBest} quiet>
          {() => (
            <>
              <Slots slate={report.b} label={t.faceOff.theirs} facing />
              <hr class="ar-line" />
              <Slots slate={arranged(slate, best.order)} label={t.shop.slate} />
              <p>{t.combat.equals(best.equals, t.outcome(best.verdict, best.margin))}</p>
            </>
          )}
        </DialogButton>
      )}
    </div>
  );
}
