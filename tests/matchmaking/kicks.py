"""Kicks, a tiny game for testing cups: a player names the final score, or time stops it at 0-0."""

import json
from pathlib import Path

from msgspec import Struct

from kermesse_core.errors import Refused
from kermesse_core.matches import game as core
from kermesse_core.matches.game import Mode, Outcome, Result, Step

# Accounts whose matches will not start.
JINXED = set()


class Rules(Struct, frozen=True):
    tournament: dict


class Whistle(Struct, frozen=True):
    mine: int
    theirs: int


class State(Struct, frozen=True):
    ends_at: int | None


class Kicks:
    def __init__(self, rules):
        self.rules = rules

    def modes(self):
        cup = [Mode(name, 2, tournament=True, anywhere=True) for name in ("qualifier", "knockout")]
        return [*cup, Mode("friendly", 2, anywhere=True), Mode("practice", 1, bots=1)]

    def start(self, setup, seed, now):
        if JINXED & {seat.account_id for seat in setup.seats}:
            raise Refused("JINXED")
        return Step(State(json.loads(setup.terms)["ends_at"] if setup.terms else None))

    def apply(self, state, actor, command, now):
        score = (command.mine, command.theirs)
        return _end(score[::-1] if actor.seat else score, "full_time")

    def notify(self, state, notice, now):
        if isinstance(notice, core.Expired | core.Close):
            return _end((0, 0), getattr(notice, "reason", core.ROUND_OVER))
        return Step(state)

    def deadline(self, state):
        return state.ends_at

    def jobs(self, state):
        return []

    def legal(self, state, actor):
        return []

    def view(self, state, actor):
        return state

    def may_replay(self, state, actor, now):
        return True


def _end(scores, ending):
    results = [
        Result(
            "win" if own > other else "draw" if own == other else "loss",
            detail={"score": own, "against": other, "ending": ending},
            voided=ending == "voided",
        )
        for own, other in (scores, scores[::-1])
    ]
    return Step(State(None), outcome=Outcome(tuple(results)))


KICKS = core.GameType(
    "kicks", Kicks, Path(__file__).with_suffix(".toml"), Rules, State, Whistle, State, State
)
