import { useEffect, useState } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { filyaWords } from "../words";

const HURRY_MS = 8000;

/** Counts down to `deadline`, which is in this device's time. */
export function useSecondsLeft(deadline: number): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return Math.max(deadline - Date.now(), 0) / 1000;
}

export function Clock({ deadline, length }: { deadline: number; length: number }) {
  const left = Math.min(useSecondsLeft(deadline) * 1000, length);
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
