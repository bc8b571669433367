"""The shape and the hours of a knockout. A seed is a place among the qualified. No I/O here."""

from collections.abc import Sequence

from kermesse.matchmaking.v1.tournaments_pb2 import Cup
from kermesse_core.instants import Instant

# The better first. Fewer than two make a bye.
Seeds = list[int]


def rounds(cup: Cup) -> int:
    return (cup.qualifiers - 1).bit_length()


def first_round(cup: Cup, qualified: int) -> list[Seeds]:
    """The best meets the worst, and the best two cannot meet before the final."""
    order = [1]
    for _ in range(rounds(cup)):
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return next_round([seed if seed <= qualified else None for seed in order])


def next_round(winners: Sequence[int | None]) -> list[Seeds]:
    return [sorted(filter(None, winners[at : at + 2])) for at in range(0, len(winners), 2)]


def winner(seeds: Seeds, merits: Sequence[int]) -> int:
    """Between equals, the better qualifier."""
    return min(zip(seeds, merits, strict=True), key=lambda side: (-side[1], side[0]))[0]


def starts_at(cup: Cup, closes_at: Instant, round: int) -> Instant:
    return closes_at + (round - 1) * cup.round_ms


def stops_at(cup: Cup, closes_at: Instant, round: int, now: Instant) -> Instant:
    """For a match that starts now: the end of its round, or a whole round on if it is late."""
    is_late = now > starts_at(cup, closes_at, round) + cup.round_ms // 15
    return now + cup.round_ms if is_late else starts_at(cup, closes_at, round + 1)


def patience_ms(cup: Cup) -> int:
    """How long a tie waits for a player at another table, and a seating for the game's service."""
    return cup.round_ms // 3
