"""What a deal waits for: a move, the check of a call-out, the end of the window for them."""

from kermesse_cards.filya.rules import calls, ending, play
from kermesse_cards.filya.rules.deal import Deal
from kermesse_cards.filya.rules.ruleset import Ruleset
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Step


def deadline(deal: Deal) -> Instant | None:
    """A check that has begun outlasts the window."""
    if deal.check:
        return min(deal.check.ends_at, deal.deadline or deal.check.ends_at)
    return deal.closes_at or deal.deadline


def expire(deal: Deal, rules: Ruleset, now: Instant) -> Step[Deal]:
    """Does all that is due by the earliest deadline."""
    due = deadline(deal)
    step = Step(deal)
    while due is not None and (next_due := deadline(step.state)) is not None and next_due <= due:
        then = _earliest(step.state, next_due, rules, now)
        records, payments = [*step.records, *then.records], [*step.payments, *then.payments]
        step = Step(then.state, records, payments=payments, outcome=then.outcome)
    return step


def _earliest(deal: Deal, due: Instant, rules: Ruleset, now: Instant) -> Step[Deal]:
    if deal.check and deal.check.ends_at == due:
        return calls.judge(deal, rules)
    return ending.finish(deal, [], rules, now) if deal.closes_at else play.time_out(deal)
