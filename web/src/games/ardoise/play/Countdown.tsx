import { classes } from "../../../lib/classes";
import { useNow } from "../../../ui/useNow";
import { ardoiseWords } from "../words";

const HURRY_SECONDS = 10;

const useMsLeft = (until: number, everyMs: number) => {
  useNow(0, everyMs);
  return Math.max(0, until - Date.now());
};

/** `until` is by this device's clock, here and below. */
export function Countdown({ until }: { until: number }) {
  const seconds = Math.ceil(useMsLeft(until, 250) / 1000);
  return (
    <span
      class={classes("ar-countdown", seconds <= HURRY_SECONDS && "ar-hurry")}
      role="timer"
      aria-label={ardoiseWords().play.timeLeft}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}

/** A line of chalk that is rubbed out as a question's time goes. */
export function Fuse({ until, ms }: { until: number; ms: number }) {
  const left = useMsLeft(until, 100);
  return (
    <div class="ar-fuse" role="timer" aria-label={ardoiseWords().play.timeLeft}>
      <i style={{ transform: `scaleX(${Math.min(left / ms, 1)})` }} />
      <span>{Math.ceil(left / 1000)}</span>
    </div>
  );
}
