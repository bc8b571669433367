import type { ComponentChildren } from "preact";
import { formatDuration, formatMoment } from "../../../i18n/format";
import { grammar } from "../../../i18n/grammar";
import { language } from "../../../i18n/language";
import { words } from "../../../i18n/words";
import { classes } from "../../../lib/classes";
import { useNow } from "../../../ui/useNow";
import { NationMark } from "../map/NationMark";
import { NATIONS } from "../names";
import type { View } from "../types";
import { etherlordsWords } from "../words";
import { awaited, ownHeroes } from "./people";
import type { Live } from "./useCampaign";
import { campaignWords } from "./words";

const HURRY_MS = 60_000;
const NAMED_AT_MOST = 3;

interface Props {
  live: Live;
  /** Said in the place of whom it waits for. */
  hint: string;
  children: ComponentChildren;
}

/** The turn, the time left and whom it waits for. */
export function Banner({ live, hint, children }: Props) {
  const t = campaignWords().banner;
  const { view } = live;
  return (
    <div class="el-banner-bar">
      <h1 title={view.name}>
        {view.nation && <NationMark nation={view.nation} />}
        {view.name}
      </h1>
      <p class="el-when">
        <strong>{t.turn(view.turn, view.settings.turns)}</strong>
        <Clock live={live} />
      </p>
      <p class="el-status" role="status">
        <span class="unseen">{etherlordsWords().turn(view.turn)}. </span>
        {hint || statusOf(view)}
      </p>
      {children}
    </div>
  );
}

function Clock({ live: { view, now } }: { live: Live }) {
  const t = campaignWords().banner;
  const { closes_at, left_ms, paused } = view;
  const left = (closes_at ?? 0) - useNow(now);
  if (paused)
    return (
      <span class="tag good">
        {[t.paused, left_ms && formatDuration(left_ms)].filter(Boolean).join(" · ")}
      </span>
    );
  if (closes_at === null) return null;
  return (
    <span
      class={classes("countdown", left < HURRY_MS && "hurry")}
      role="timer"
      title={formatMoment(closes_at)}
    >
      <span class="unseen">{words().states.timeLeft} </span>
      {formatDuration(left)}
    </span>
  );
}

function statusOf(view: View): string {
  const t = campaignWords().banner;
  const { list } = grammar(language.value);
  switch (view.stage) {
    case "orders": {
      const own = ownHeroes(view).filter((hero) => view.waiting.includes(hero));
      const names = awaited(view);
      if (own.length > 0 && view.at_command.length > 0) return t.yours(own.join(", "));
      if (names.length > NAMED_AT_MOST) return t.waitingForMany(names.length);
      if (names.length > 0) return t.waitingFor(list(names));
      if (view.paused) return t.held;
      return view.is_master ? t.bots : view.nation ? t.others : t.underWay;
    }
    case "duels":
      return view.duels.some(({ may_record, winner }) => may_record && !winner)
        ? t.record
        : t.duels;
    case "review":
      return view.is_master ? t.ownReview : t.review;
    case "closing":
      return view.is_master ? t.ownClosing : t.closing;
    default: {
      if (view.ending !== "played_out") return campaignWords().endings[view.ending ?? "voided"];
      const first = NATIONS.filter((nation) => view.places[nation] === 1);
      return t.won(list(first.map((nation) => etherlordsWords().nations[nation])));
    }
  }
}
