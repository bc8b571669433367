import type { ComponentChildren } from "preact";
import { useShared } from "../api/resource";
import { formatDuration } from "../i18n/format";
import { Act } from "../ui/Act";
import { useNow } from "../ui/useNow";
import { town, travel } from "./state";
import { placeName, townWords } from "./words";

/** The way to a place, for a page whose business is done there. Nothing once he is there. */
export function GoThere({ place, children }: { place: string; children?: ComponentChildren }) {
  const t = townWords().map;
  const mine = useShared(town).data;
  const now = useNow(mine?.now ?? 0);
  if (!mine || mine.place === place) return null;
  const ms = mine.places.find((each) => each.place === place)?.travel_ms;
  return (
    <div class="notice">
      <p>{children ?? <strong>{placeName(place)}</strong>}</p>
      {mine.destination === place ? (
        <span class="counter">
          {t.travelling(mine.arrives_at > now ? formatDuration(mine.arrives_at - now) : t.arriving)}
        </span>
      ) : (
        <Act act={() => travel(place)}>{ms ? t.go(formatDuration(ms)) : t.goAtOnce}</Act>
      )}
    </div>
  );
}
