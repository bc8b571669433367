"""Boufbowl as the match runtime sees it."""

from collections.abc import Sequence
from importlib.resources import files
from typing import cast

import msgspec

from kermesse_battle.boufbowl import jobs, records, views
from kermesse_battle.boufbowl.commands import Command, GiveOrders, GiveUp, Place
from kermesse_battle.boufbowl.rules import absence, clocks, endings
from kermesse_battle.boufbowl.rules import match as matches
from kermesse_battle.boufbowl.rules.events import Turn
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.placement import Spot
from kermesse_battle.boufbowl.rules.ruleset import Ruleset
from kermesse_battle.boufbowl.rules.state import TEAMS, Ending, Match, ModeName, Terms
from kermesse_core.errors import Forbidden, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches import replays
from kermesse_core.matches.game import (
    ROUND_OVER,
    Actor,
    Away,
    Back,
    Close,
    Cue,
    Expired,
    GameType,
    Job,
    JobDone,
    Mode,
    Notice,
    Outage,
    Outcome,
    Record,
    Result,
    Setup,
    Step,
    Verdict,
)

MODES = (
    *(Mode(name, 1, bots=1, currency="credits") for name in ("guided", "easy", "hard")),
    *(Mode(name, 2, currency="credits", anywhere=True) for name in ("quick", "friendly")),
    *(
        Mode(name, 2, currency="credits", anywhere=True, tournament=True)
        for name in ("qualifier", "knockout")
    ),
)


class Boufbowl:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    def modes(self) -> Sequence[Mode]:
        return MODES

    def start(self, setup: Setup, seed: bytes, now: Instant) -> Step[Match]:
        terms = msgspec.json.decode(setup.terms or b"{}", type=Terms)
        home, mode = msgspec.json.decode(setup.carry or b"0", type=int), cast(ModeName, setup.mode)
        return Step(matches.begin(mode, setup.seats, terms, home, seed, self.rules, now))

    def apply(self, state: Match, actor: Actor, command: Command, now: Instant) -> Step[Match]:
        if state.ending:
            raise Refused("MATCH_FINISHED")
        if actor.seat is None:
            raise Forbidden("NOT_SEATED")
        match command:
            case Place(turn, spots, confirm):
                return _step(
                    matches.place(state, actor.seat, turn, spots, confirm, self.rules, now)
                )
            case GiveOrders(turn, orders, confirm):
                return _step(
                    matches.give_orders(state, actor.seat, turn, orders, confirm, self.rules, now)
                )
            case GiveUp():
                return _step(endings.forfeit(state, actor.seat, "gave_up"))

    def notify(self, state: Match, notice: Notice, now: Instant) -> Step[Match]:
        rules = self.rules
        if state.ending:
            return Step(state)
        match notice:
            case Expired():
                return _step(matches.expire(state, rules, now))
            case JobDone():
                return self._answered(state, notice, now)
            case Away():
                return _step(absence.fall_silent(state, notice, rules, now))
            case Back():
                return _step(absence.come_back(state, notice.seat, rules, now))
            case Outage():
                mended = clocks.after_outage(state, notice, rules)
                return _step(absence.after_outage(mended, notice, rules))
            case Close():
                counts = notice.reason == ROUND_OVER
                return _step(endings.at_the_score(state, "round_over" if counts else "voided"))
        raise Refused("TABLE_FULL")

    def deadline(self, state: Match) -> Instant | None:
        return matches.deadline(state, self.rules)

    def jobs(self, state: Match) -> Sequence[Job]:
        return jobs.of(state, self.rules)

    def legal(self, state: Match, actor: Actor) -> Sequence[Command]:
        """Other placements and orders are too many to list: only the standing ones are."""
        seat = actor.seat
        if seat is None or state.ending:
            return ()
        if state.stage == "resolving" or state.teams[seat].confirmed:
            return (GiveUp(),)
        if state.stage == "placement":
            return Place(state.turn, matches.placement_of(state, seat, self.rules)), GiveUp()
        return GiveOrders(state.turn, tuple(matches.orders_of(state, seat, self.rules))), GiveUp()

    def view(self, state: Match, actor: Actor) -> views.View:
        return views.of(state, actor.seat, self.rules)

    def may_replay(self, state: Match, actor: Actor, now: Instant) -> bool:
        return True

    def _answered(self, state: Match, done: JobDone, now: Instant) -> Step[Match]:
        if state.stage == "resolving":
            turn = msgspec.json.decode(done.result, type=Turn)
            after = matches.after_turn(state, turn, self.rules, now)
            return _step(after, records.TurnPlayed(turn, _score(after)))
        bot = Actor(int(done.key.rpartition(":")[2]))
        if state.stage == "placement":
            spots = msgspec.json.decode(done.result, type=tuple[Spot, ...])
            return self.apply(state, bot, Place(state.turn, spots), now)
        orders = msgspec.json.decode(done.result, type=tuple[Order, ...])
        return self.apply(state, bot, GiveOrders(state.turn, orders), now)


def _step(match: Match, *happenings: records.Happening) -> Step[Match]:
    told = [Record(happening) for happening in happenings]
    if not (ending := match.ending):
        return Step(match, told)
    told.append(Record(records.Ended(ending.reason, ending.winner, _score(match))))
    results = tuple(_result(match, team, ending) for team in TEAMS)
    # Two people who play again at their table do so at the other's ground.
    next_home = 0 if any(team.bot for team in match.teams) else 1 - match.home
    return Step(match, told, outcome=Outcome(results, next_home))


def _score(match: Match) -> tuple[int, int]:
    return match.teams[0].score, match.teams[1].score


def _result(match: Match, team: int, ending: Ending) -> Result:
    own, other = match.teams[team], match.teams[1 - team]
    verdicts: dict[int | None, Verdict] = {team: "win", None: "draw"}
    detail = records.Detail(own.score, other.score, ending.reason, own.club, match.stadium)
    verdict = verdicts.get(ending.winner, "loss")
    return Result(verdict, in_person=not own.bot, detail=detail, voided=ending.reason == "voided")


def _cue(match: Match, actor: Actor) -> Cue:
    seat, title = actor.seat, " \N{EN DASH} ".join(team.club for team in match.teams)
    his_turn = seat is not None and match.stage != "resolving" and not match.teams[seat].confirmed
    return Cue(his_turn, match.clock.deadline if his_turn and match.clock else None, title)


BOUFBOWL = GameType(
    name="boufbowl",
    make=Boufbowl,
    cue=_cue,
    built_in_ruleset=files("kermesse_battle.boufbowl") / "ruleset.toml",
    ruleset=Ruleset,
    state=Match,
    command=Command,
    view=views.View,
    record=records.Happening,
    # The step's records hold the turn too.
    replayed=replays.without(results="turn:"),
)
