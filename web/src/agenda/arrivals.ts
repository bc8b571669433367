import type { AgendaItem } from "../api/types";

const NEWS = ["achievement", "announcement"];
/** Their count grows as more arrive. */
const PILES = ["message", "letter"];

/** The first thing in `now` that is worth a toast, and that `before` did not tell already. */
export function arrival(before: AgendaItem[], now: AgendaItem[]): AgendaItem | undefined {
  return now.find((item) => {
    if (!item.awaits_you && !NEWS.includes(item.kind)) return false;
    // A letter's id is the newest unread one's, which changes as he reads them too.
    const same = before.find(
      ({ kind, id }) => kind === item.kind && (id === item.id || kind === "letter"),
    );
    if (same) return PILES.includes(item.kind) && item.count > same.count;
    // A match that he has only just begun is no news to him.
    return item.kind !== "turn" || before.some(({ id }) => id === item.id);
  });
}
