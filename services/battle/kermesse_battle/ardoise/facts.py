"""What a step did, read from the states before and after it: records, events and the outcome."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from kermesse.battle.v1 import ardoise_pb2 as pb
from kermesse_battle.ardoise import views
from kermesse_battle.ardoise.rules import lounge, run
from kermesse_battle.ardoise.rules.lounge import Lounge
from kermesse_battle.ardoise.rules.player import Ending, Mark, Player
from kermesse_battle.ardoise.rules.reports import Fight
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.run import Run
from kermesse_core.instants import Instant
from kermesse_core.matches.game import (
    Audience,
    Line,
    Outcome,
    Payment,
    Record,
    Result,
    Step,
    Verdict,
)

_VERDICTS: dict[Ending, Verdict] = {"won": "win", "lost": "loss", "abandoned": "loss"}


class Answered(Struct, frozen=True, tag="answered"):
    seat: int
    round: int
    mark: Mark


class Fought(Struct, frozen=True, tag="fought"):
    """It is not pushed, since the view holds the same."""

    seat: int
    round: int
    opponent: views.Opponent
    fight: Fight


Happening = Answered | Fought


class Tally(Struct, frozen=True):
    """A result's `detail`."""

    ending: Ending
    wins: int
    losses: int
    margin: int
    right_answers: int
    flagged: bool


def of_run(before: Run, after: Run, rules: Ruleset, now: Instant) -> Step[Run]:
    old, new = before.player, after.player
    records = list(_records(0, old, new, rules))
    events: list[Any] = []
    if after.mode != "trial":
        events += _progress(after.match_id, after.mode, old, new, now)
    if new.rival and not old.rival and _serves_as_ghost(after, rules):
        events.append(_recorded(after, now))
    if not (ending := after.ending):
        return Step(after, records, events)

    closed_at = after.terms.closes_at if ending in ("midnight", "deadline") else now
    events.append(
        pb.RunEnded(
            match_id=after.match_id, ending=ending, right_answers=new.right_answers, at=closed_at
        )
    )
    credits = rules.run.reward_credits
    payments = []
    if (after.mode, ending) == ("ranked", "won") and credits and not new.flagged:
        lines = Line("prizes", -credits, "run_reward"), Line(0, credits, "run_reward")
        payments.append(Payment("reward", lines, "credits", "reward"))
    outcome = Outcome((_result(_VERDICTS.get(ending, "draw"), new, ending),))
    return Step(after, records, events, payments, outcome)


def of_lounge(before: Lounge, after: Lounge, rules: Ruleset, now: Instant) -> Step[Lounge]:
    records: list[Record] = []
    events: list[Any] = []
    for seat, (old, new) in enumerate(zip(before.chairs, after.chairs, strict=False)):
        if new is old or old.gone:
            continue
        records += _records(seat, old.player, new.player, rules)
        if new.seat.guest:
            continue
        events += _progress(after.match_id, "lounge", old.player, new.player, now)
        if new.gone:
            events.append(pb.SeatFreed(match_id=after.match_id, account_id=new.seat.account_id))
    if not after.ending:
        return Step(after, records, events)
    firsts = {seat for seat, place in lounge.places(after).items() if place == 1 and after.round}
    results = tuple(
        _result("win" if seat in firsts else "loss", chair.player, after.ending)
        for seat, chair in enumerate(after.chairs)
    )
    return Step(after, records, events, outcome=Outcome(results))


def _records(seat: int, old: Player, new: Player, rules: Ruleset) -> Iterator[Record]:
    for mark in new.marks[len(old.marks) :]:
        yield Record(Answered(seat, new.round, mark), Audience((seat,)))
    if new.fight and new.rival and not old.fight:
        fought = Fought(seat, new.round, views.opponent(new.rival, rules), new.fight)
        yield Record(fought, Audience())


def _progress(match_id: str, mode: str, old: Player, new: Player, now: Instant) -> Iterator[Any]:
    who: dict[str, Any] = {"match_id": match_id, "account_id": new.account_id, "at": now}
    if new.flagged and not old.flagged:
        yield pb.RunFlagged(**who, mode=mode, round=new.round, sums=_sums(new))
    if new.fight and new.rival and not old.fight:
        yield pb.RoundPlayed(
            **who,
            round=new.round,
            verdict=new.fight.report.verdict,
            wins=new.wins,
            losses=new.losses,
            margin=new.margin,
            ghost_rating=new.rival.rating,
            best_order=new.fight.was_best,
            best_orders=new.fight.best.equals,
            sums=_sums(new),
        )


def _sums(player: Player) -> list[pb.TimedSum]:
    return [
        pb.TimedSum(text=m.text, kind=m.kind, right=m.is_right, ms=m.ms, training=m.training)
        for m in player.marks
    ]


def _serves_as_ghost(state: Run, rules: Ruleset) -> bool:
    player = state.player
    if state.mode not in run.SERVED_AS_GHOSTS or player.flagged or not state.house:
        return False
    return rules.worth(player.slate) >= state.house[player.round - 1].least_worth


def _recorded(state: Run, now: Instant) -> pb.SlateRecorded:
    player = state.player
    return pb.SlateRecorded(
        match_id=state.match_id,
        round=player.round,
        wins=player.wins,
        losses=player.losses,
        slate=msgspec.json.encode(player.slate),
        at=now,
    )


def _result(verdict: Verdict, player: Player, ending: Ending) -> Result:
    record = player.wins, player.losses, player.margin, player.right_answers
    return Result(verdict, detail=Tally(ending, *record, player.flagged), voided=ending == "voided")
