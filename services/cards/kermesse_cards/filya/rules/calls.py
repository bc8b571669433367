"""Call-outs at a pro table: who may make one, its check, and the window after the last card."""

from msgspec.structs import replace

from kermesse_cards.filya.records import CalledOut, CallJudged
from kermesse_cards.filya.rules import ending, payments
from kermesse_cards.filya.rules.deal import Check, Deal
from kermesse_cards.filya.rules.ruleset import Ruleset
from kermesse_cards.filya.views import Call, CallOuts
from kermesse_core.errors import Refused
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Funds, Record, Step


def why_not(deal: Deal, accuser: int, accused: int) -> str | None:
    if not deal.format.pro:
        return "NOT_A_PRO_TABLE"
    sides = 2 if deal.pairs else len(deal.chairs)
    if accused >= len(deal.chairs) or accused % sides == accuser % sides:
        return "NOT_AN_OPPONENT"
    return "CHECK_IN_PROGRESS" if deal.check else None


def call_out(deal: Deal, call: Call, rules: Ruleset, now: Instant) -> Step[Deal]:
    if reason := why_not(deal, call.accuser, call.accused):
        raise Refused(reason)
    # A false call is paid even out of debt, so two friends repeating it would mint silver.
    price = rules.call_outs.false_call_payment
    further = deal.false_calls_by(call.accuser) > 0
    check = Check(call, now + rules.call_outs.check_ms, deal.chairs[call.accused].breach)
    return Step(
        replace(deal, check=check),
        [Record(CalledOut(call.accuser, call.accused))],
        needs=Funds(call.accuser, price, "CANNOT_AFFORD_CALL_OUT") if further else None,
    )


def judge(deal: Deal, rules: Ruleset) -> Step[Deal]:
    assert deal.check
    call, breach = deal.check.call, deal.check.breach
    records = [Record(CallJudged(call.accuser, call.accused, breach))]
    if breach:
        return ending.catch(replace(deal, check=None), call, breach, records, rules)
    deal = replace(deal, check=None, false_calls=(*deal.false_calls, call))
    paid = payments.false_call(call, len(deal.false_calls), rules.call_outs.false_call_payment)
    return Step(deal, records, payments=[paid])


def reopen(deal: Deal, rules: Ruleset, now: Instant) -> Deal:
    """After an outage, the window runs again in full."""
    if deal.closes_at is None:
        return deal
    return replace(deal, closes_at=now + rules.call_outs.window_ms)


def shown(deal: Deal, rules: Ruleset) -> CallOuts | None:
    if not deal.format.pro:
        return None
    return CallOuts(
        price=rules.call_outs.false_call_payment,
        caught_payment=rules.call_outs.caught_payment,
        checking=deal.check.call if deal.check else None,
        false_calls=tuple(map(deal.false_calls_by, range(len(deal.chairs)))),
        last_false=deal.false_calls[-1] if deal.false_calls else None,
        closes_at=deal.closes_at,
    )
