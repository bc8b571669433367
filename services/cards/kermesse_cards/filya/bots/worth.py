"""What the end of a deal is worth to a bot.

It is paid in the table's own silver, so chasing a zero, dodging a horn or a tryukha,
spoiling another's zero and helping a partner all follow from the settlement.
"""

from collections.abc import Callable
from functools import lru_cache

from kermesse_cards.filya.bots.situation import Situation
from kermesse_cards.filya.rules.ruleset import Causes, Silver
from kermesse_cards.filya.rules.settlement import divide_silver
from kermesse_cards.filya.rules.standings import standings

# Of each side's tricks.
Worth = Callable[[tuple[int, ...]], int]


class _Nets(dict[tuple[int, ...], list[int]]):
    """Each seat's net silver by the sides' tricks, worked out on first use."""

    def __init__(self, causes: Causes, silver: Silver, pairs: bool) -> None:
        self._causes, self._silver, self._pairs = causes, silver, pairs

    def __missing__(self, side_tricks: tuple[int, ...]) -> list[int]:
        tricks = (*side_tricks, 0, 0) if self._pairs else side_tricks
        silver, _ = divide_silver(standings(tricks, self._pairs, self._causes), self._silver)
        self[side_tricks] = [sum(line.amount for line in lines) for lines in silver]
        return self[side_tricks]


nets_for = lru_cache(maxsize=16)(_Nets)


def own_silver(situation: Situation) -> Worth:
    nets, seat = nets_for(situation.causes, situation.silver, situation.pairs), situation.seat
    return lambda tricks: nets[tricks][seat]
