"""How a ranking's prizes are shared."""

from collections import Counter
from collections.abc import Sequence


def split_prizes(scores: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Each score's award, in the order given. `prizes` go by place, the highest score first.

    Equal scores share the prizes of the places that they fill, and the remainder burns.
    """
    awards = {}
    place = 0
    for score, tied in sorted(Counter(scores).items(), reverse=True):
        awards[score] = sum(prizes[place : place + tied]) // tied
        place += tied
    return [awards[score] for score in scores]
