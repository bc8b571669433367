import { useEffect, useMemo, useReducer } from "preact/hooks";

/** The server's time, ticking on from the `now` of its latest answer. */
export function useNow(answeredAt: number, everyMs = 1000): number {
  const skew = useMemo(() => answeredAt - Date.now(), [answeredAt]);
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now() + skew;
}
