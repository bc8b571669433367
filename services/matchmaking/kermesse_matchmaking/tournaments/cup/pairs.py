"""Who meets whom in the qualifiers, and when. No I/O here."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from kermesse.matchmaking.v1.tournaments_pb2 import Cup
from kermesse_core.instants import SECOND, Instant

# Two who are within a win of each other meet at once. Each further win between them adds this.
WAIT_A_WIN_MS = 15 * SECOND
LONGEST_WAIT_MS = 45 * SECOND
# Both must have found nobody else for this long.
REMATCH_WAIT_MS = 60 * SECOND
UNSCORED_WAIT_MS = 120 * SECOND


class Seeker(NamedTuple):
    account_id: str
    points: int
    since: Instant
    # Whom he has met, in order.
    opponents: Sequence[str] = ()


class _Drawbacks(NamedTuple):
    """The worst first."""

    unscored: bool
    rematch: bool
    gap: int


def scores(cup: Cup, earlier_meetings: int) -> bool:
    return earlier_meetings < cup.scored_meetings


def pair_off(seekers: Sequence[Seeker], cup: Cup, now: Instant) -> list[tuple[str, str]]:
    """The best pairs that have waited enough. Among equals, those earlier in `seekers` go first."""
    due = [
        (drawbacks, one.account_id, other.account_id)
        for one, other in combinations(seekers, 2)
        if _due_at(one, other, drawbacks := _drawbacks(one, other, cup), cup) <= now
    ]
    pairs: list[tuple[str, str]] = []
    taken: set[str] = set()
    for _, one_id, other_id in sorted(due, key=lambda pair: pair[0]):
        if taken.isdisjoint((one_id, other_id)):
            taken.update((one_id, other_id))
            pairs.append((one_id, other_id))
    return pairs


def _drawbacks(one: Seeker, other: Seeker, cup: Cup) -> _Drawbacks:
    return _Drawbacks(
        unscored=not scores(cup, one.opponents.count(other.account_id)),
        rematch=other.account_id in one.opponents[-1:] or one.account_id in other.opponents[-1:],
        gap=abs(one.points - other.points),
    )


def _due_at(one: Seeker, other: Seeker, drawbacks: _Drawbacks, cup: Cup) -> Instant:
    first, last = sorted((one.since, other.since))
    if drawbacks.unscored:
        return last + UNSCORED_WAIT_MS
    if drawbacks.rematch:
        return last + REMATCH_WAIT_MS
    further_wins = max(0, drawbacks.gap - 1) // cup.win
    return first + min(further_wins * WAIT_A_WIN_MS, LONGEST_WAIT_MS)
