import { classes } from "../../../lib/classes";
import { useMsLeft } from "../../../ui/Countdown";
import { filyaWords } from "../words";

const HURRY_MS = 8000;

/** `deadline` is by this device's clock. */
export function Clock({ deadline, length }: { deadline: number; length: number }) {
  const left = Math.min(useMsLeft(deadline), length);
  const seconds = Math.ceil(left / 1000);
  return (
    <div
      class={classes("clock", left < HURRY_MS && "hurry")}
      role="timer"
      aria-label={filyaWords().table.secondsLeft(seconds)}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18.5" pathLength="1" stroke-dasharray={`${left / length} 1`} />
      </svg>
      <span>{seconds}</span>
    </div>
  );
}
