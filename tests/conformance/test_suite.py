"""The suite can fail: each property catches a Filya that is broken in its own way."""

import dataclasses
from itertools import count

import pytest
from msgspec.structs import force_setattr, replace

from kermesse_cards.filya.commands import Play
from kermesse_cards.filya.game import FILYA, Filya
from kermesse_cards.filya.rules.ruleset import Causes
from kermesse_core.conformance import properties as must
from kermesse_core.errors import Refused
from kermesse_core.matches.game import Expired, Outage, Record, Step
from tests.cards.filya.table import setup_for
from tests.conformance.filya import FILYA_SUBJECT

BROKEN = []


def caught_by(check):
    def register(game):
        BROKEN.append(pytest.param(game, check, id=game.__name__))
        return game

    return register


@caught_by(must.random_play_ends_with_a_result_for_each_seat)
class ForgetsItsBot(Filya):
    def jobs(self, state):
        return ()


@caught_by(must.a_replay_gives_the_same_steps)
class ReadsAClockOfItsOwn(Filya):
    ticks = count()

    def start(self, setup, seed, now):
        return super().start(setup, seed, now + next(self.ticks))


@caught_by(must.states_survive_encoding)
class KeepsAListWhereItsTypeHasATuple(Filya):
    def start(self, setup, seed, now):
        step = super().start(setup, seed, now)
        return replace(step, state=replace(step.state, winners=[]))


@caught_by(must.any_command_from_any_actor_applies_or_is_refused)
class ListsCardsThatItRefuses(Filya):
    def legal(self, state, actor):
        return [Play(card) for card in self.view(state, actor).hand]


@caught_by(must.redrawing_the_unknown_changes_nothing_that_an_actor_sees)
class ShowsWhoHoldsTheMamka(Filya):
    def view(self, state, actor):
        holds_her = "QC" in state.chairs[1].hand
        return replace(super().view(state, actor), move_ms=30_000 + holds_her)


@caught_by(must.redrawing_the_unknown_changes_nothing_that_an_actor_sees)
class SaysThatARefusedCardIsInAnotherHand(Filya):
    def apply(self, state, actor, command, now):
        try:
            return super().apply(state, actor, command, now)
        except Refused as refusal:
            dealt = any(refusal.params.get("card") in chair.hand for chair in state.chairs)
            raise Refused(refusal.reason, dealt=dealt) from None


@caught_by(must.redrawing_the_unknown_changes_nothing_that_an_actor_sees)
class RecordsHowManySpadesAreLeft(Filya):
    def apply(self, state, actor, command, now):
        step = super().apply(state, actor, command, now)
        spades = sum(card[1] == "S" for card in step.state.chairs[1].hand)
        return replace(step, records=[*step.records, Record(spades)])


@caught_by(must.a_bots_job_holds_only_what_its_seat_may_know)
class HintsAtTheOtherHandToItsBot(Filya):
    def jobs(self, state):
        peek = len(set(state.chairs[0].hand) & {"QC", "JC", "JS"})
        return [
            replace(job, payload=replace(job.payload, causes=Causes(1, 3 + peek)))
            for job in super().jobs(state)
        ]


@caught_by(must.nothing_sent_to_an_actor_names_a_secret)
class DealsFaceUp(Filya):
    def start(self, setup, seed, now):
        step = super().start(setup, seed, now)
        return replace(step, records=[Record(record.body) for record in step.records])


@caught_by(must.a_jobs_key_always_means_the_same_work)
class GivesEveryJobOneKey(Filya):
    def jobs(self, state):
        return [replace(job, key="move") for job in super().jobs(state)]

    def notify(self, state, notice, now):
        if hasattr(notice, "key"):
            notice = replace(notice, key=f"move:{state.move}")
        return super().notify(state, notice, now)


@caught_by(must.payments_sum_to_zero_and_close_the_escrow_once)
class KeepsTheEntriesWhenClosed(Filya):
    def notify(self, state, notice, now):
        step = super().notify(state, notice, now)
        return replace(step, payments=[it for it in step.payments if it.kind != "refund"])


@caught_by(must.payments_sum_to_zero_and_close_the_escrow_once)
class DropsALineOfItsSettlement(Filya):
    def apply(self, state, actor, command, now):
        step = super().apply(state, actor, command, now)
        return replace(step, payments=[replace(it, lines=it.lines[:-1]) for it in step.payments])


@caught_by(must.expiry_moves_the_deadline_or_clears_it)
class IgnoresItsClock(Filya):
    def notify(self, state, notice, now):
        return Step(state) if notice == Expired() else super().notify(state, notice, now)


@caught_by(must.all_that_leaves_the_game_has_its_published_type)
class ShowsAListWhereItsTypeHasATuple(Filya):
    def view(self, state, actor):
        return replace(super().view(state, actor), trick=list(state.trick))


@caught_by(must.no_method_changes_the_state_that_it_is_given)
class WritesOnTheStateAsItIsRead(Filya):
    def view(self, state, actor):
        force_setattr(state, "trump_card", state.trump_card[::-1])
        return super().view(state, actor)


@caught_by(must.every_notice_is_survivable_at_any_time)
class StallsAfterAnOutage(Filya):
    def notify(self, state, notice, now):
        if isinstance(notice, Outage) and state.move == 17:
            return Step(replace(state, over=True, deadline=None))
        return super().notify(state, notice, now)


@pytest.mark.parametrize(("game", "check"), BROKEN)
def test_a_broken_game_fails_the_property_that_it_breaks(game, check):
    subject = dataclasses.replace(
        FILYA_SUBJECT,
        game_type=dataclasses.replace(FILYA, make=game),
        setups=[setup_for("two"), setup_for("bot")],
        max_steps=200,
    )
    with pytest.raises(AssertionError):
        must.verify(check, subject)


def test_every_property_has_a_broken_game_that_it_catches():
    assert {case.values[1] for case in BROKEN} == set(must.PROPERTIES)
