import type { ComponentChildren } from "preact";
import { useStore } from "../../../lib/store";
import { Countdown } from "../../../ui/Countdown";
import { Icon } from "../../../ui/Icon";
import type { Projector } from "../film/projector";
import { useStep } from "../film/useStep";
import type { Team, View } from "../types";
import { boufbowlWords, teamName } from "../words";
import "./scoreboard.css";

interface Props {
  view: View;
  projector: Projector;
  /** Missing in a replay, which has no clock and tells of the turn on screen. */
  local?(moment: number): number;
  children: ComponentChildren;
}

export function Scoreboard({ view, projector, local, children }: Props) {
  const t = boufbowlWords().board;
  const played = useStore(projector.showing)?.played;
  const step = useStep(projector);
  const near = view.seat ?? 0;
  const turn = played && (!local || view.ending) ? played.turn.number : view.turn;
  const isOpen = local && !view.ending;

  function noteOn({ return_by, confirmed, bot, coach, club }: Team) {
    if (isOpen) return return_by ? t.away : confirmed ? t.ready : t.thinking;
    if (bot) return t.bot;
    // A ready club bears its coach's name.
    return coach !== club && coach;
  }

  function side(number: number) {
    const team = view.teams[number] as Team;
    // A touchdown is not given away before the film has shown it.
    const isToCome = played?.turn.touchdown === number && step < played.turn.steps;
    return (
      <div class={`bb-team bb-side-${Number(number !== near)}`}>
        <div>
          <b class="bb-club">{teamName(team)}</b>
          <small>
            {isOpen && team.confirmed && <Icon name="check" />}
            {noteOn(team)}
          </small>
        </div>
        <strong class="bb-score">
          {played ? (played.score[number] ?? 0) - Number(isToCome) : team.score}
        </strong>
      </div>
    );
  }

  return (
    <div class="bb-board">
      {side(near)}
      <div class="bb-clock">
        {isOpen && (view.deadline ? <Countdown until={local(view.deadline)} /> : <b>…</b>)}
        {!isOpen && (
          <b>{view.ending && !played ? t.over : t.half(Math.ceil(turn / view.period_turns))}</b>
        )}
        <small>
          {t.turn(turn, view.turns)}
          {isOpen && (
            <span class="bb-half">
              {view.turn % view.period_turns ? t.half(view.period) : <b>{t.lastOfHalf}</b>}
            </span>
          )}
        </small>
      </div>
      {side(1 - near)}
      {children}
    </div>
  );
}
