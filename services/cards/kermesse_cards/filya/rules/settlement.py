"""The silver and experience of a finished deal."""

from collections.abc import Sequence

from kermesse_cards.filya.messages import DealResult, Reason, SeatResult, SilverLine
from kermesse_cards.filya.rules.ruleset import Experience, Ruleset, Silver
from kermesse_cards.filya.rules.standings import Standing, next_dealer, standings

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


def settle_bot_game(
    tricks: Sequence[int], in_person: Sequence[bool], dealer: int, rules: Ruleset
) -> DealResult:
    """Nothing is staked or fined. A win or a draw played in person is rewarded."""
    table = standings(tricks, False, rules.causes)
    reward = rules.bot_reward
    seats = tuple(
        _seat_result(taken, standing, reward.experience, _lines(("bot_reward", reward.silver)))
        if played_himself and standing.verdict != "loss"
        else _seat_result(taken, standing, 0, ())
        for taken, standing, played_himself in zip(tricks, table, in_person, strict=True)
    )
    return DealResult(seats, 0, next_dealer(table, dealer))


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
