import { useEffect } from "preact/hooks";
import { matchOnScreen, unread } from "../state";

/** A page that shows all that a match's letters tell has them count as read. */
export function useLettersRead(matchId: string): void {
  useEffect(() => {
    matchOnScreen.set(matchId);
    void unread.refresh();
    return () => matchOnScreen.set("");
  }, [matchId]);
}
