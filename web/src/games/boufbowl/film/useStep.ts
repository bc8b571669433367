import { useLayoutEffect, useState } from "preact/hooks";
import type { Projector } from "./projector";

/** The projector's time in whole steps, for what need not be drawn at each frame. */
export function useStep({ time }: Projector): number {
  const [, setStep] = useState(0);
  useLayoutEffect(() => time.subscribe((now) => setStep(Math.floor(now))), [time]);
  return Math.floor(time.value);
}
