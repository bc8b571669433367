"""A deal's result, as payments for the ledger."""

from kermesse_cards.filya.messages import DealResult
from kermesse_cards.filya.rules.ruleset import BotReward
from kermesse_core.instants import Instant, calendar_day
from kermesse_core.matches.game import Line, Payment, Quota


def settlement(result: DealResult) -> Payment:
    """The entries were taken as the deal began, so here they leave the escrow."""
    escrow = 0
    lines = []
    for seat, seat_result in enumerate(result.seats):
        for item in seat_result.silver:
            if item.reason == "entry":
                escrow += item.amount
            else:
                lines.append(Line(seat, item.amount, item.reason, allow_debt=item.amount < 0))
    lines.append(Line("escrow", escrow, "entry"))
    if result.burned:
        lines.append(Line("burn", result.burned, "pool_remainder"))
    return Payment("settlement", tuple(sorted(lines, key=lambda line: line.amount > 0)))


def bot_rewards(result: DealResult, rules: BotReward, now: Instant) -> list[Payment]:
    quota_name = f"filya-bot-reward:{calendar_day(now, rules.day_zone)}"
    return [
        Payment(
            "reward",
            (Line("mint", -earned.net, "bot_reward"), Line(seat, earned.net, "bot_reward")),
            name="reward",
            quota=Quota(quota_name, seat, rules.per_day, rules.uncapped_below),
        )
        for seat, earned in enumerate(result.seats)
        if earned.net
    ]
