import { modeWords } from "../games/filya/names";
import { formatDuration, formatMoment, formatTime } from "../i18n/format";
import { classes } from "../lib/classes";
import { useNow } from "../ui/useNow";
import type { Format, Tournament } from "./types";
import { tournamentWords } from "./words";
import "./tournaments.css";

const DAY_MS = 86_400_000;

export const titleOf = ({ title, mode, cup }: Format) =>
  title || (cup ? tournamentWords().cup.title : modeWords(mode).name);

export function hoursOf({ opens_at, ends_at }: Tournament): string {
  const end = ends_at - opens_at < DAY_MS ? formatTime : formatMoment;
  return `${formatMoment(opens_at)} – ${end(ends_at)}`;
}

/** Its state, its hours by the reader's clock, and how long until it opens or closes. */
export function Status({ tournament, at }: { tournament: Tournament; at: number }) {
  const t = tournamentWords();
  const now = useNow(at);
  const { state, opens_at, closes_at, format } = tournament;
  const states = { ...t.states, ...(format.cup && t.cup.states) };
  const closesIn = format.cup ? t.cup.closesIn : t.closesIn;
  return (
    <p class="tournament-status small">
      <span class={classes("tag", (state === "open" || state === "knockout") && "good")}>
        {states[state]}
      </span>
      <span>{hoursOf(tournament)}</span>
      {state === "coming" && <span class="soft">{t.opensIn(formatDuration(opens_at - now))}</span>}
      {state === "open" && <span class="soft">{closesIn(formatDuration(closes_at - now))}</span>}
    </p>
  );
}
