import { useRef } from "preact/hooks";
import { isPassing } from "./refused";
import { newId } from "./retry";

const DOUBLE_CLICK_MS = 700;

/**
 * Gives a request its id. While the outcome is unknown, and for a double click's time after a
 * success, asking for the same thing again reuses the id, so the player pays once.
 */
export function useRequestId() {
  const open = useRef<{ about: string; id: string; until: number } | null>(null);
  return async <T>(about: string, request: (id: string) => Promise<T>): Promise<T> => {
    const now = performance.now();
    if (open.current?.about !== about || open.current.until < now)
      open.current = { about, id: newId(), until: Number.POSITIVE_INFINITY };
    const asked = open.current;
    try {
      const result = await request(asked.id);
      asked.until = Math.min(asked.until, now + DOUBLE_CLICK_MS);
      return result;
    } catch (error) {
      if (!isPassing(error)) open.current = null;
      throw error;
    }
  };
}
