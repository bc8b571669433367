import type { ComponentChildren } from "preact";
import { formatDay, formatMoment } from "../../../i18n/format";
import { matchAddress } from "../../addresses";
import { NationName } from "../map/NationMark";
import { HEROES } from "../names";
import type { Nation, Stage } from "../types";
import { etherlordsWords } from "../words";
import type { Campaign } from "./campaigns";
import { formatMinutes } from "./minutes";
import { hubWords } from "./words";

interface Props {
  campaign: Campaign;
}

export function OwnEntry({ campaign }: Props) {
  const t = hubWords().entry;
  const { nation, is_master, awaits_you, place, paused, closes_at } = campaign;
  const stage = campaign.stage as Stage;
  const isInPlay = stage !== "gathering" && stage !== "over";
  const facts = [
    stage === "gathering" && t.taken(HEROES.length - campaign.free_heroes.length),
    stage === "over" && formatDay(campaign.created_at),
    isInPlay && t.turn(campaign.turn, campaign.turns),
    isInPlay && paused && t.paused,
    isInPlay && closes_at > 0 && t.until(formatMoment(closes_at)),
  ];
  const calls: Partial<Record<Stage, string>> = t.awaits;
  const tag = awaits_you ? calls[stage] : place > 0 ? t.place(place) : t.stages[stage];
  return (
    <Entry campaign={campaign} tag={tag} isBright={awaits_you || place === 1}>
      <span>
        {nation && <NationName nation={nation as Nation} />}
        {nation && is_master && " · "}
        {is_master ? etherlordsWords().master : !nation && t.substitute}
      </span>
      <span class="soft">{facts.filter(Boolean).join(" · ")}</span>
    </Entry>
  );
}

export function OpenEntry({ campaign }: Props) {
  const t = hubWords().entry;
  const { master, pair } = etherlordsWords();
  const free = campaign.free_heroes.length;
  const facts = [
    t.turns(campaign.turns),
    campaign.turn_minutes ? t.pace(formatMinutes(campaign.turn_minutes)) : t.noDeadline,
    `${campaign.width}\u00a0×\u00a0${campaign.height}`,
    campaign.duels === "reported" && t.reported,
  ];
  return (
    <Entry campaign={campaign} tag={t.free(free)} isBright={free > 0}>
      <span class="typed">{pair(master, campaign.master)}</span>
      <span class="soft">{facts.filter(Boolean).join(" · ")}</span>
    </Entry>
  );
}

interface EntryProps extends Props {
  tag?: string;
  isBright: boolean;
  children: ComponentChildren;
}

function Entry({ campaign, tag, isBright, children }: EntryProps) {
  return (
    <li>
      <a class="el-hub-entry" href={matchAddress(campaign.match_id)}>
        <span class="row apart">
          <strong class="typed">{campaign.name}</strong>
          <span class={isBright ? "tag good" : "tag"}>{tag}</span>
        </span>
        <span class="row small">{children}</span>
      </a>
    </li>
  );
}
