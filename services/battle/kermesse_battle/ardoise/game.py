"""Ardoise as the match runtime sees it: a match is a run or a lounge."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any, cast, get_args

import msgspec

from kermesse_battle.ardoise import commands, facts, jobs, views
from kermesse_battle.ardoise.commands import Command
from kermesse_battle.ardoise.rules import lounge, rounds, run
from kermesse_battle.ardoise.rules.lounge import Lounge, LoungeTerms
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.run import Run, RunMode, RunTerms
from kermesse_core.errors import Forbidden, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches import replays
from kermesse_core.matches.game import (
    SPECTATOR,
    Actor,
    Away,
    Back,
    Close,
    Cue,
    Expired,
    GameType,
    Job,
    JobDone,
    Joined,
    Mode,
    Notice,
    Outage,
    Setup,
    Step,
)

State = Run | Lounge

FOR_PEOPLE = ("ranked", "daily", "duel")
MODES = (
    *(
        Mode(name, 1, currency="credits", people_only=name in FOR_PEOPLE, ticketless=True)
        for name in get_args(RunMode)
    ),
    Mode("lounge", 0, currency="credits", anywhere=True, ticketless=True),
)


class Ardoise:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    def modes(self) -> Sequence[Mode]:
        return MODES

    def start(self, setup: Setup, seed: bytes, now: Instant) -> Step[State]:
        rules, written = self.rules, setup.terms or b"{}"
        if setup.mode == "lounge":
            chosen = msgspec.json.decode(written, type=LoungeTerms)
            room = lounge.open_up(setup.match_id, chosen, seed, rules, now)
            for seat, who in enumerate(setup.seats):
                room = lounge.join(room, seat, who, rules)
            return Step(room)
        terms, mode = msgspec.json.decode(written, type=RunTerms), cast(RunMode, setup.mode)
        account_id = setup.seats[0].account_id
        return Step(run.begin(setup.match_id, mode, account_id, terms, seed, rules, now))

    def apply(self, state: State, actor: Actor, command: Command, now: Instant) -> Step[State]:
        if state.ending:
            raise Refused("MATCH_FINISHED")
        if isinstance(state, Lounge):
            return self._step(state, lounge.apply(state, actor, command, self.rules, now), now)
        if actor.seat is None:
            raise Forbidden("NOT_SEATED")
        return self._step(state, run.apply(state, command, self.rules, now), now)

    def notify(self, state: State, notice: Notice, now: Instant) -> Step[State]:
        if state.ending:
            return Step(state)
        if isinstance(state, Lounge):
            return self._step(state, _tell_lounge(state, notice, self.rules, now), now)
        return self._step(state, _tell_run(state, notice, self.rules, now), now)

    def deadline(self, state: State) -> Instant | None:
        return lounge.deadline(state) if isinstance(state, Lounge) else run.deadline(state)

    def jobs(self, state: State) -> Sequence[Job]:
        if isinstance(state, Lounge):
            return jobs.of_lounge(state, self.rules)
        return jobs.of_run(state, self.rules)

    def legal(self, state: State, actor: Actor) -> Sequence[Command]:
        if isinstance(state, Run):
            return () if actor.seat is None else rounds.legal(state.player, self.rules)
        found: list[Command] = []
        if actor.seat is not None and actor.seat in state.seated:
            found += rounds.legal(state.chairs[actor.seat].player, self.rules)
        enough = len(state.seated) >= self.rules.lounge.min_players
        if actor.host and state.stage == "lobby" and enough:
            found.append(commands.StartLounge())
        return found

    def view(self, state: State, actor: Actor) -> views.View:
        if actor == SPECTATOR or (isinstance(state, Run) and actor.seat is None):
            raise Forbidden("NO_SPECTATORS")
        if isinstance(state, Lounge):
            return views.of_lounge(state, actor, self.rules)
        return views.of_run(state, self.rules)

    def may_replay(self, state: State, actor: Actor, now: Instant) -> bool:
        if isinstance(state, Lounge):
            return actor.host
        # A daily's or a duel's replay holds the seeds and ghosts that others have yet to meet.
        return actor.seat is not None and now >= state.terms.closes_at

    def _step(self, before: State, after: Any, now: Instant) -> Step[Any]:
        if isinstance(before, Lounge):
            return facts.of_lounge(before, after, self.rules, now)
        return facts.of_run(before, after, self.rules, now)


def _tell_run(state: Run, notice: Notice, rules: Ruleset, now: Instant) -> Run:
    match notice:
        case Expired():
            return run.expire(state, rules, now)
        case JobDone():
            return jobs.for_run(state, notice, rules, now)
        case Outage():
            return run.after_outage(state, notice, rules)
        case Close():
            return run.end(state, "voided")
        case Joined():
            raise Refused("TABLE_FULL")
    return state


def _tell_lounge(state: Lounge, notice: Notice, rules: Ruleset, now: Instant) -> Lounge:
    match notice:
        case Expired():
            return lounge.expire(state, rules, now)
        case JobDone():
            return jobs.for_lounge(state, notice, rules, now)
        case Outage():
            return lounge.after_outage(state, notice, rules)
        case Joined(seat=seat, player=who):
            return lounge.join(state, seat, who, rules)
        case Away(seat=seat) | Back(seat=seat):
            return lounge.set_away(state, seat, isinstance(notice, Away), rules, now)
    return lounge.end(state, "voided")


def _cue(state: State, actor: Actor) -> Cue:
    if isinstance(state, Run):
        return Cue(not state.stopping, run.deadline(state))
    chair = None if actor.seat is None else state.seated.get(actor.seat)
    his_turn = chair is not None and chair.player.phase in (*lounge.SHOPPING, "face_off")
    until = state.stage_ends if his_turn else None
    return Cue(his_turn, until, state.terms.title, gathering=state.stage == "lobby")


ARDOISE = GameType(
    name="ardoise",
    make=Ardoise,
    cue=_cue,
    built_in_ruleset=files("kermesse_battle.ardoise") / "ruleset.toml",
    ruleset=Ruleset,
    state=State,
    command=Command,
    view=views.View,
    record=facts.Happening,
    # Ghosts' ratings could name their owners.
    replayed=replays.without(results="ghost:", terms={"ghosts"}),
)
