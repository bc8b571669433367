"""Ratings against recorded opponents, which move back towards their start with each season."""

import math
from typing import Annotated

from msgspec import Meta, Struct

from kermesse_core.matches.game import Verdict

Points = Annotated[int, Meta(ge=0, le=10_000)]

_SCORES: dict[Verdict, float] = {"win": 1, "draw": 0.5, "loss": 0}
# Past this gap the expectation is 0 or 1 in any case, and the power would overflow.
_WIDEST_GAP = 40_000


class Elo(Struct, frozen=True, forbid_unknown_fields=True):
    """A ruleset's section. An opponent counts for `last_word` points less than his rating."""

    start: Points
    house_ghost: Points
    last_word: Points
    early_k: Points
    early_combats: Points
    k: Points

    def change(self, rating: int, opponent: int, verdict: Verdict, combats: int) -> int:
        """After `combats` others in the season. To the nearest integer, a half going up."""
        gap = max(-_WIDEST_GAP, min(opponent - self.last_word - rating, _WIDEST_GAP))
        expected = 1 / (1 + 10 ** (gap / 400))
        k = self.early_k if combats < self.early_combats else self.k
        return math.floor(k * (_SCORES[verdict] - expected) + 0.5)

    def reset(self, rating: int) -> int:
        """Halfway back to the start, a half going up."""
        return self.start + (rating - self.start + 1) // 2
