import { Poster } from "../games/Poster";
import { formatDuration } from "../i18n/format";
import { words } from "../i18n/words";
import { classes } from "../lib/classes";
import { Icon, type IconName } from "../ui/Icon";
import { useNow } from "../ui/useNow";

const MINUTE_MS = 60_000;

interface Props {
  href: string;
  game: string;
  icon?: IconName;
  title: string;
  details: (string | false)[];
  urgent?: boolean;
  /** By the server's clock, whose time was `now` when it answered. */
  clock?: { until: number; now: number; opens: boolean };
}

/** One line of the agenda or the programme: a link to where it happens. */
export function Note({ href, game, icon, title, details, urgent, clock }: Props) {
  const detail = details.filter(Boolean).join(" · ");
  return (
    <a class={classes("note", urgent && "urgent")} href={href}>
      {game ? (
        <Poster game={game} small />
      ) : (
        <span class="thumb">{icon && <Icon name={icon} />}</span>
      )}
      <span>
        <strong class="typed">{title}</strong>
        {detail && <span class="small soft excerpt">{detail}</span>}
        {clock && clock.until > 0 && <Clock {...clock} />}
      </span>
      <Icon name="next" />
    </a>
  );
}

function Clock({ until, now, opens }: NonNullable<Props["clock"]>) {
  const t = words().agenda;
  const left = until - useNow(now);
  if (left <= 0) return null;
  // Seconds that tick would only distract from a deadline that is minutes away.
  const shown = left > 10 * MINUTE_MS ? Math.floor(left / MINUTE_MS) * MINUTE_MS : left;
  return (
    // A live region around it must not read out each tick.
    <span class={classes("small note-clock", !opens && left < MINUTE_MS && "loss")} aria-live="off">
      {(opens ? t.opensIn : t.left)(formatDuration(shown))}
    </span>
  );
}
