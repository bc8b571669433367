import { formatDuration } from "../../i18n/format";
import { Act } from "../../ui/Act";
import { travel } from "../state";
import type { Town } from "../types";
import { placeName, townWords } from "../words";

/** The journey in hand, if there is one. */
export function Journey({ mine, now }: { mine: Town; now: number }) {
  const t = townWords().map;
  if (!mine.destination) return null;
  const heading = t.travelling(placeName(mine.destination));
  const left = mine.arrives_at - now;
  return (
    <div class="notice journey">
      <div>
        <p class="row apart">
          <strong role="status">{heading}</strong>
          <span class="counter">{left > 0 ? formatDuration(left) : t.arriving}</span>
        </p>
        <progress
          aria-label={heading}
          value={now - mine.left_at}
          max={mine.arrives_at - mine.left_at}
        />
        <p class="small">{t.meanwhile}</p>
      </div>
      <div class="row">
        <Act act={() => travel(mine.place)}>{t.stay}</Act>
        <a href="/town/shop">{t.faster}</a>
      </div>
    </div>
  );
}
