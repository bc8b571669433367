"""The silver and experience of a finished deal."""

from collections.abc import Sequence
from itertools import starmap

from msgspec.structs import replace

from kermesse_cards.filya.notation import Reason
from kermesse_cards.filya.rules.deal import Deal
from kermesse_cards.filya.rules.ruleset import Experience, Ruleset, Silver
from kermesse_cards.filya.rules.standings import Standing, next_dealer, standings
from kermesse_cards.filya.views import Breach, Call, DealResult, SeatResult, SilverLine

Lines = tuple[SilverLine, ...]


def settle(
    tricks: Sequence[int], pairs: bool, dealer: int, rules: Ruleset, multiplier: int = 1
) -> DealResult:
    """The result at a table of people."""
    table = standings(tricks, pairs, rules.causes)
    silver, burned = divide_silver(table, rules.silver, multiplier)
    seats = tuple(
        _seat_result(taken, standing, _experience(standing, rules.experience), lines)
        for taken, standing, lines in zip(tricks, table, silver, strict=True)
    )
    return DealResult(seats, burned, next_dealer(table, dealer))


def settle_jail_deal(deal: Deal, rules: Ruleset) -> DealResult:
    """Played for experience alone."""
    result = settle(deal.tricks, deal.pairs, deal.dealer, rules)
    seats = tuple(replace(seat, silver=(), net=0) for seat in result.seats)
    return replace(result, seats=seats, burned=0)


def settle_bot_game(deal: Deal, rules: Ruleset) -> DealResult:
    """Nothing is staked or fined, and a reward needs a deal played in person."""
    table = standings(deal.tricks, False, rules.causes)
    seats = tuple(
        _seat_result(
            taken, standing, *(_reward(deal, standing, rules) if chair.in_person else (0, ()))
        )
        for taken, standing, chair in zip(deal.tricks, table, deal.chairs, strict=True)
    )
    return DealResult(seats, 0, next_dealer(table, deal.dealer))


def settle_upheld_call(deal: Deal, call: Call, breach: Breach, rules: Ruleset) -> DealResult:
    """The offender's side loses and the tricks count for nothing. He deals next."""
    entry, payment = rules.silver.entry, rules.call_outs.caught_payment
    others = len(deal.chairs) - 1
    share, burned = divmod(entry * len(deal.chairs), others)
    sides = 2 if deal.pairs else len(deal.chairs)

    def seat_result(seat: int, by_tricks: Standing) -> SeatResult:
        lost = seat % sides == call.accused % sides
        standing = Standing(by_tricks.side_tricks, None, 0, "loss" if lost else "win")
        experience = rules.experience.loss if lost else rules.experience.win
        silver = (
            _lines(("entry", -entry), ("caught_paid", -payment * others))
            if seat == call.accused
            else _lines(("entry", -entry), ("caught_received", payment), ("pool_share", share))
        )
        part = {call.accuser: "accuser", call.accused: "caught"}.get(seat, "witness")
        return replace(_seat_result(deal.tricks[seat], standing, experience, silver), call_out=part)

    table = standings(deal.tricks, deal.pairs, rules.causes)
    return DealResult(tuple(starmap(seat_result, enumerate(table))), burned, call.accused, breach)


def with_false_calls(result: DealResult, calls: Sequence[Call], rules: Ruleset) -> DealResult:
    """Adds the transfers that were made during the deal, so that `net` is the wallet's change."""
    price = rules.call_outs.false_call_payment

    def told(seat: int, settled: SeatResult) -> SeatResult:
        made = sum(call.accuser == seat for call in calls)
        borne = sum(call.accused == seat for call in calls)
        lines = _lines(("false_call_paid", -price * made), ("false_call_received", price * borne))
        net = settled.net + price * (borne - made)
        return replace(settled, silver=settled.silver + lines, net=net, false_calls=made)

    return replace(result, seats=tuple(starmap(told, enumerate(result.seats))))


def divide_silver(
    table: Sequence[Standing], rules: Silver, multiplier: int = 1
) -> tuple[list[Lines], int]:
    """Each seat's lines, charges first, and what burns."""
    entry = rules.entry * multiplier
    stink_payment = rules.stink_payment * multiplier
    fines = [_fine(standing, rules) * multiplier for standing in table]

    pool = entry * len(table) + sum(fines)
    sharers = sum(standing.cause is None for standing in table)
    share = pool // sharers if sharers else 0
    zeros = sum(standing.zero for standing in table)

    silver = [
        _lines(
            ("entry", -entry),
            ("horn_fine" if standing.cause == "horn" else "tryukha_fine", -fine),
            ("stink_received", stink_payment * (len(table) - zeros))
            if standing.zero
            else ("stink_paid", -stink_payment * zeros),
            ("pool_share", 0 if standing.cause else share),
        )
        for standing, fine in zip(table, fines, strict=True)
    ]
    return silver, pool - share * sharers


def _reward(deal: Deal, standing: Standing, rules: Ruleset) -> tuple[int, Lines]:
    """A trial is passed by a win. Against the bot a draw will do."""
    if deal.format.trial:
        trial = rules.trial_reward
        won = standing.verdict == "win"
        return (trial.experience, _lines(("trial_reward", trial.silver))) if won else (0, ())
    if standing.verdict == "loss":
        return 0, ()
    silver = 0 if deal.format.jail_deal else rules.bot_reward.silver
    return rules.bot_reward.experience, _lines(("bot_reward", silver))


def _fine(standing: Standing, rules: Silver) -> int:
    if standing.cause == "horn":
        return rules.stinking_horn_fine if standing.stink else rules.horn_fine
    if standing.cause == "tryukha":
        return rules.stinking_tryukha_fine if standing.stink else rules.tryukha_fine
    return 0


def _experience(standing: Standing, rules: Experience) -> int:
    if standing.zero:
        return rules.zero
    return {"win": rules.win, "draw": rules.draw, "loss": rules.loss}[standing.verdict]


def _lines(*amounts: tuple[Reason, int]) -> Lines:
    return tuple(SilverLine(reason, amount) for reason, amount in amounts if amount)


def _seat_result(tricks: int, standing: Standing, experience: int, silver: Lines) -> SeatResult:
    return SeatResult(
        tricks=tricks,
        side_tricks=standing.side_tricks,
        cause=standing.cause,
        stink=standing.stink,
        verdict=standing.verdict,
        experience=experience,
        silver=silver,
        net=sum(line.amount for line in silver),
    )
