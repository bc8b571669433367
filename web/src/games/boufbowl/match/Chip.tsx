import type { ComponentChildren } from "preact";
import { classes } from "../../../lib/classes";
import { Stats } from "../art/Stats";
import { BallShape, Body, conditionOf } from "../pitch/Pieces";
import type { Player } from "../types";
import { boufbowlWords } from "../words";
import "./desk.css";

export function Token({
  player,
  side,
  carries,
}: {
  player: Player;
  side: number;
  carries?: boolean;
}) {
  return (
    <svg class="bb-token" viewBox="-14 -14 28 28" aria-hidden="true">
      <Body player={player} side={side} />
      {carries && (
        <g transform="translate(10 -8) scale(.9)">
          <BallShape />
        </g>
      )}
    </svg>
  );
}

interface Props {
  player: Player;
  side?: number;
  carries?: boolean;
  pressed?: boolean;
  class?: string | false;
  /** Said by a screen reader, after his name. */
  said?: string;
  choose(): void;
  children?: ComponentChildren;
}

/** A player's button. */
export function Chip({
  player,
  side = 0,
  carries,
  pressed,
  said,
  choose,
  children,
  ...rest
}: Props) {
  const t = boufbowlWords();
  const condition = conditionOf(player);
  const notes = [
    t.classes[player.class_name],
    condition && t.conditions[condition],
    carries && t.pitch.carries,
    said,
  ];
  return (
    <button
      type="button"
      class={classes("bb-chip", rest.class)}
      data-player={player.id}
      aria-pressed={pressed}
      onClick={choose}
    >
      <Token player={player} side={side} carries={carries} />
      <span class="bb-chip-name">{player.name}</span>
      <span class="unseen">, {notes.filter(Boolean).join(", ")}, </span>
      {children}
    </button>
  );
}

/** A player's name, class, health and stats in a line. */
export function Vitals({ player }: { player: Player }) {
  const t = boufbowlWords();
  const condition = conditionOf(player);
  return (
    <p class="bb-vitals">
      <span>
        <b>{player.name}</b>{" "}
        {condition ? <b class="loss">{t.conditions[condition]}</b> : t.classes[player.class_name]} ·{" "}
        {player.hp}/{player.max_hp} {t.hp}
      </span>
      <Stats of={player.stats} />
    </p>
  );
}
