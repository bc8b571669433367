import { words } from "../i18n/words";
import { classes } from "../lib/classes";
import { useNow } from "./useNow";

const HURRY_SECONDS = 10;

export const useMsLeft = (until: number, everyMs = 250) => {
  useNow(0, everyMs);
  return Math.max(0, until - Date.now());
};

/** `until` is by this device's clock. */
export function Countdown({ until }: { until: number }) {
  const seconds = Math.ceil(useMsLeft(until) / 1000);
  return (
    <span
      class={classes("countdown", seconds <= HURRY_SECONDS && "hurry")}
      role="timer"
      aria-label={words().states.timeLeft}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
