"""The three ends of a deal: played out, cut short by a call-out, or voided."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kermesse_cards.filya.records import Ended, Voided
from kermesse_cards.filya.rules import payments, settlement
from kermesse_cards.filya.rules.deal import Deal
from kermesse_cards.filya.rules.feats import feats_of
from kermesse_cards.filya.rules.modes import multiplier
from kermesse_cards.filya.rules.ruleset import Ruleset
from kermesse_cards.filya.views import Breach, Call, DealResult
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Outcome, Payment, Record, Result, Step


class Carry(Struct, frozen=True):
    """What a table keeps between deals."""

    dealer: int


def finish(deal: Deal, records: list[Record], rules: Ruleset, now: Instant) -> Step[Deal]:
    table = deal.format
    if table.opponent:
        result = settlement.settle_bot_game(deal, rules)
        return _end(deal, result, records, payments.rewards(deal, result, rules, now), rules)
    if not table.staked:
        result = settlement.settle_jail_deal(deal, rules)
        return _end(deal, result, records, [], rules)
    result = settlement.settle(
        deal.tricks, deal.pairs, deal.dealer, rules, multiplier(table, rules)
    )
    return _end(deal, result, records, [payments.settlement(deal, result)], rules)


def catch(
    deal: Deal, call: Call, breach: Breach, records: list[Record], rules: Ruleset
) -> Step[Deal]:
    result = settlement.settle_upheld_call(deal, call, breach, rules)
    return _end(deal, result, records, [payments.settlement(deal, result)], rules)


def void(deal: Deal, reason: str) -> Step[Deal]:
    """Ends the deal as if it had not been played: the same player deals again."""
    results = tuple(Result("draw", in_person=chair.in_person, voided=True) for chair in deal.chairs)
    return Step(
        _stopped(deal, None),
        [Record(Voided(reason))],
        payments=[Payment("refund")] if deal.format.staked else [],
        outcome=Outcome(results, Carry(deal.dealer)),
    )


def _end(
    deal: Deal, result: DealResult, records: list[Record], to_pay: Sequence[Payment], rules: Ruleset
) -> Step[Deal]:
    result = settlement.with_false_calls(result, deal.false_calls, rules)
    results = tuple(
        Result(
            seat.verdict,
            seat.experience,
            chair.in_person,
            detail=seat,
            feats=feats_of(deal, chair, seat, rules.feats),
            daily=deal.mode if deal.format.trial else "",
            dropped=chair.dropped,
        )
        for seat, chair in zip(result.seats, deal.chairs, strict=True)
    )
    return Step(
        _stopped(deal, result),
        [*records, Record(Ended(result))],
        payments=to_pay,
        outcome=Outcome(results, Carry(result.next_dealer)),
    )


def _stopped(deal: Deal, result: DealResult | None) -> Deal:
    return replace(
        deal, over=True, result=result, deadline=None, timed_out=False, check=None, closes_at=None
    )
