"""Where a turn's chance comes from."""

from collections.abc import Callable
from typing import Literal

from kermesse_core.matches.draws import Draws

Purpose = Literal[
    "rank", "side", "fall", "fight", "drop", "throw", "landing", "catch", "intercept", "pickup"
]
# Gives a roll between 0 and 1, both left out, for a purpose and a player.
Dice = Callable[[Purpose, int], float]


def seeded(seed: bytes) -> Dice:
    draws = Draws(seed, "turn")
    return lambda _purpose, _player: draws.fraction()
