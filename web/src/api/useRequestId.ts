import { useRef } from "preact/hooks";
import { isPassing } from "./refused";
import { newId } from "./retry";

/**
 * Gives a request its id. While the outcome is unknown, asking for the same thing again reuses
 * the id, so a player who presses the button twice after a lost answer pays once.
 */
export function useRequestId() {
  const open = useRef<{ about: string; id: string } | null>(null);
  return async <T>(about: string, request: (id: string) => Promise<T>): Promise<T> => {
    if (open.current?.about !== about) open.current = { about, id: newId() };
    try {
      const result = await request(open.current.id);
      open.current = null;
      return result;
    } catch (error) {
      if (!isPassing(error)) open.current = null;
      throw error;
    }
  };
}
