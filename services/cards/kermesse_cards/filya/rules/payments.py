"""A deal's result, as payments for the ledger."""

from kermesse_cards.filya.rules.deal import Deal
from kermesse_cards.filya.rules.ruleset import Ruleset
from kermesse_cards.filya.views import Call, DealResult
from kermesse_core.instants import Instant, calendar_day
from kermesse_core.matches.game import Line, Payment, Quota


def settlement(deal: Deal, result: DealResult) -> Payment:
    """The entries were taken as the deal began, so here they leave the escrow."""
    escrow = 0
    lines = []
    for seat, seat_result in enumerate(result.seats):
        for item in seat_result.silver:
            if item.reason == "entry":
                escrow += item.amount
            elif deal.chairs[seat].account_id:
                lines.append(Line(seat, item.amount, item.reason, allow_debt=item.amount < 0))
            else:
                lines.append(Line("prizes", item.amount, item.reason))
    lines.append(Line("escrow", escrow, "entry"))
    if result.burned:
        lines.append(Line("burn", result.burned, "pool_remainder"))
    return Payment("settlement", tuple(sorted(lines, key=lambda line: line.amount > 0)))


def rewards(deal: Deal, result: DealResult, rules: Ruleset, now: Instant) -> list[Payment]:
    """For the lone player, who has seat 0. All strengths share one cap; each trial has its own."""
    cap = rules.bot_reward
    day = calendar_day(now, cap.day_zone)
    quota = (
        Quota(f"filya-{deal.mode}-reward:{day}", 0, 1)
        if deal.format.trial
        else Quota(f"filya-bot-reward:{day}", 0, cap.per_day, cap.uncapped_below)
    )
    return [
        Payment(
            "reward",
            (Line("mint", -earned.amount, earned.reason), Line(0, earned.amount, earned.reason)),
            name="reward",
            quota=quota,
        )
        for earned in result.seats[0].silver
    ]


def false_call(call: Call, number: int, amount: int) -> Payment:
    lines = (
        Line(call.accuser, -amount, "false_call_paid", allow_debt=True),
        Line(call.accused, amount, "false_call_received"),
    )
    return Payment("transfer", lines, name=f"false-call-{number}")
