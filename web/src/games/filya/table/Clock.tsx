import { useEffect, useState } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { filyaWords } from "../words";

const HURRY_MS = 8000;

/** `deadline` is in this device's time. */
export function Clock({ deadline, length }: { deadline: number; length: number }) {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.min(Math.max(deadline - Date.now(), 0), length);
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
