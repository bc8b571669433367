import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { useStore } from "../../../lib/store";
import { Pips } from "../art/Pips";
import { slotsOf } from "../orders/plans";
import type { Order, Played, Player } from "../types";
import { boufbowlWords } from "../words";
import type { Projector } from "./projector";
import { type Entry, seconds } from "./story";
import { useStep } from "./useStep";

interface Props {
  played: Played;
  story: Entry[];
  projector: Projector;
  near: number;
}

/** What has happened so far in the turn on screen. An entry takes the film to its moment. */
export function Log({ played, story, projector, near }: Props) {
  const t = boufbowlWords().log;
  const showing = useStore(projector.showing);
  const step = useStep(projector);
  const isPast = ({ time }: Entry) => !showing || time <= step;
  const shown = showing?.playing ? story.filter(isPast) : story;
  const list = useRef<HTMLElement>(null);
  const past = story.filter(isPast).length;
  useLayoutEffect(() => {
    const latest = list.current?.querySelectorAll<HTMLElement>("ol > li")[past - 1];
    const bottom = latest ? latest.offsetTop + latest.offsetHeight : 0;
    list.current?.scrollTo(0, Math.min(bottom - list.current.clientHeight, latest?.offsetTop ?? 0));
  }, [past, played]);
  const { orders, before } = played.turn;
  const mark = ({ team }: Player) => <span class={`bb-mark bb-side-${Number(team !== near)}`} />;

  return (
    <section ref={list} class="bb-log" aria-label={t.name}>
      <details>
        <summary>{t.orders}</summary>
        <ul class="bare-list">
          {before.players.map((player) => {
            const order = orders.find((each) => each.player === player.id) as Order;
            return (
              <li key={player.id}>
                {mark(player)}
                <b>{player.name}</b> <Pips slots={slotsOf(order.elements)} />{" "}
                {orderText(order, before.players)}
              </li>
            );
          })}
        </ul>
      </details>
      <ol class="bare-list">
        {shown.map((entry, index) => (
          <li
            key={index}
            class={classes(!isPast(entry) && "bb-ahead", entry.routine && "bb-routine")}
          >
            <button type="button" onClick={() => projector.seek(played, entry.time)}>
              <time>{seconds(Math.max(entry.time, 0), projector.stepMs)}</time>
              {entry.player && mark(entry.player)}
              <b>{entry.text}</b> <span>{entry.details.join(" ")}</span>
            </button>
          </li>
        ))}
      </ol>
      {story.length === 0 && <p class="soft">{t.nothing}</p>}
    </section>
  );
}

export function orderText({ to, pursue, pass_to, power }: Order, players: Player[]): string {
  const t = boufbowlWords().doing;
  const name = (wanted: number) => players.find(({ id }) => id === wanted)?.name ?? "";
  if (power) return t.casts;
  const legs = pursue !== null ? t.tackles(name(pursue)) : to ? t.runs : t.stands;
  return pass_to === null ? legs : `${legs}, ${t.passes(name(pass_to))}`;
}
