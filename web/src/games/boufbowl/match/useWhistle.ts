import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Live } from "./useMatch";

const DEAF_MS = 800;
const TOLD_MS = 4000;

/**
 * Whether the clock has just closed a stage that the coach had not confirmed. The tap or the key
 * that he had begun was meant for that stage, so for a moment none reaches the next.
 */
export function useWhistle({ view, confirmed }: Live): boolean {
  const [isBlown, blow] = useState(false);
  const wasBusy = useRef(false);
  useLayoutEffect(() => {
    const cutShort = wasBusy.current && !view.ending;
    blow(cutShort);
    if (!cutShort) return;
    const deaf = new AbortController();
    for (const type of ["click", "keydown"])
      addEventListener(type, ignore, { capture: true, signal: deaf.signal });
    const timers = [setTimeout(() => deaf.abort(), DEAF_MS), setTimeout(blow, TOLD_MS, false)];
    return () => {
      deaf.abort();
      timers.forEach(clearTimeout);
    };
  }, [view.turn, view.stage]);
  useLayoutEffect(() => {
    wasBusy.current = view.seat !== null && !confirmed;
  });
  return isBlown;
}

function ignore(event: Event) {
  if (!(event.target instanceof Element && event.target.closest("a, dialog")))
    event.stopImmediatePropagation();
}
