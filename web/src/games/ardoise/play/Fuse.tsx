import { words } from "../../../i18n/words";
import { useMsLeft } from "../../../ui/Countdown";

/** A line of chalk that is rubbed out as a question's time goes. */
export function Fuse({ until, ms }: { until: number; ms: number }) {
  const left = useMsLeft(until, 100);
  return (
    <div class="ar-fuse" role="timer" aria-label={words().states.timeLeft}>
      <i style={{ transform: `scaleX(${Math.min(left / ms, 1)})` }} />
      <span>{Math.ceil(left / 1000)}</span>
    </div>
  );
}
