"""Bids, a whole game in one file: simultaneous secret orders, a clock, a job and stakes.

Each round every seat bids 1 to 9 in secret. When all have, or time is up, a worker names the
highest bid that nobody else made, which scores. The best score takes the stakes, and a tie returns
them. A host sees every bid, latecomers may join a free game, and there are no spectators.
"""

from collections.abc import Sequence
from importlib.resources import files
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from kermesse_core.errors import Forbidden, Refused
from kermesse_core.instants import Instant
from kermesse_core.matches import game as core
from kermesse_core.matches.game import (
    Actor,
    Audience,
    Line,
    Mode,
    Outcome,
    Payment,
    Record,
    Result,
    Step,
)

WORKER = "bids-worker"


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=100)]
    round_ms: Annotated[int, Meta(ge=100, le=3_600_000)]
    stake: Annotated[int, Meta(ge=1, le=10_000)]


class Bid(Struct, frozen=True, tag="bid", forbid_unknown_fields=True):
    round: int
    amount: Annotated[int, Meta(ge=1, le=9)]


class State(Struct, frozen=True):
    stake: int
    round: int
    # By seat; 0 until he bids.
    bids: tuple[int, ...]
    scores: tuple[int, ...]
    # None while the worker judges, and at the end.
    deadline: Instant | None
    away: tuple[int, ...] = ()
    over: bool = False


class View(Struct, frozen=True):
    round: int
    rounds: int
    bids: tuple[int | None, ...]
    scores: tuple[int, ...]
    deadline: Instant | None
    away: tuple[int, ...]


class Happened(Struct, frozen=True):
    what: str
    seat: int | None = None
    amount: int | None = None


def judge(bids: tuple[int, ...]) -> int | None:
    alone = [bid for bid in bids if bid and bids.count(bid) == 1]
    return bids.index(max(alone)) if alone else None


class Bids:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def modes(self) -> Sequence[Mode]:
        return [Mode("free", 2), Mode("staked", 2, stake=self.rules.stake)]

    def start(self, setup: core.Setup, seed: bytes, now: Instant) -> Step[State]:
        stake = self.rules.stake if setup.mode == "staked" else 0
        zeros = (0,) * len(setup.seats)
        return Step(State(stake, 1, zeros, zeros, now + self.rules.round_ms))

    def apply(self, state: State, actor: Actor, command: Bid, now: Instant) -> Step[State]:
        if actor.seat is None:
            raise Forbidden("NOT_SEATED")
        if command.round != state.round or state.deadline is None:
            raise Refused("STALE_ROUND")
        # A bid can be replaced, so only its id keeps a repeated command from landing twice.
        bids = _with(state.bids, actor.seat, command.amount)
        state = replace(state, bids=bids, deadline=None if all(bids) else state.deadline)
        secret = Record(Happened("bid", actor.seat, command.amount), Audience((actor.seat,), True))
        return Step(state, [Record(Happened("ready", actor.seat)), secret])

    def notify(self, state: State, notice: core.Notice, now: Instant) -> Step[State]:
        match notice:
            case core.Expired():
                return Step(replace(state, deadline=None), [Record(Happened("expired"))])
            case core.JobDone(result=result):
                return self._score(state, msgspec.json.decode(result, type=int | None), now)
            case core.Outage(began=began, ended=ended) if state.deadline:
                later = replace(state, deadline=state.deadline + ended - began)
                return Step(later, [Record(Happened("outage"))])
            case core.Away(seat=seat):
                return Step(replace(state, away=(*state.away, seat)))
            case core.Back(seat=seat):
                return Step(replace(state, away=tuple(s for s in state.away if s != seat)))
            case core.Joined() if state.stake or state.deadline is None:
                raise Refused("TABLE_FULL")
            case core.Joined():
                return Step(replace(state, bids=(*state.bids, 0), scores=(*state.scores, 0)))
            case core.Close():
                return _drawn(state)
        return Step(state)

    def deadline(self, state: State) -> Instant | None:
        return state.deadline

    def jobs(self, state: State) -> Sequence[core.Job]:
        if state.deadline is None and not state.over:
            return [core.Job(f"round-{state.round}", WORKER, "judge", state.bids)]
        return []

    def legal(self, state: State, actor: Actor) -> Sequence[Bid]:
        if actor.seat is None or state.deadline is None:
            return []
        return [Bid(state.round, amount) for amount in range(1, 10)]

    def view(self, state: State, actor: Actor) -> View:
        if actor.seat is None and not actor.host:
            raise Forbidden("NO_SPECTATORS")
        bids = [bid if actor.host or s == actor.seat else None for s, bid in enumerate(state.bids)]
        return View(
            state.round, self.rules.rounds, tuple(bids), state.scores, state.deadline, state.away
        )

    def may_replay(self, state: State, actor: Actor, now: Instant) -> bool:
        return actor != core.SPECTATOR

    def _score(self, state: State, winner: int | None, now: Instant) -> Step[State]:
        if winner is not None:
            state = replace(state, scores=_with(state.scores, winner, state.scores[winner] + 1))
        if state.round < self.rules.rounds:
            zeros, deadline = (0,) * len(state.bids), now + self.rules.round_ms
            following = replace(state, round=state.round + 1, bids=zeros, deadline=deadline)
            return Step(following, [Record(Happened("scored", winner))])
        if state.scores.count(max(state.scores)) > 1:
            return _drawn(state)
        best = state.scores.index(max(state.scores))
        pot = state.stake * len(state.scores)
        lines = (Line("escrow", -pot, "pot"), Line(best, pot, "pot"))
        return _end(state, [Payment("settlement", lines)] if pot else [], best)


def _drawn(state: State) -> Step[State]:
    return _end(state, [Payment("refund")] if state.stake else [], None)


def _end(state: State, payments: Sequence[Payment], best: int | None) -> Step[State]:
    others = Result("draw" if best is None else "loss")
    results = [Result("win") if seat == best else others for seat in range(len(state.scores))]
    over = replace(state, over=True, deadline=None)
    return Step(over, payments=payments, outcome=Outcome(tuple(results), carry={"best": best}))


def _with(values: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return (*values[:index], value, *values[index + 1 :])


JUDGE = core.Task("judge", tuple[int, ...], judge)
BIDS = core.GameType(
    "bids", Bids, files("kermesse_bids") / "ruleset.toml", Rules, State, Bid, View, Happened
)
