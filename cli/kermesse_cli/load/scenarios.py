"""What each scenario plays. A game joins by listing its tables here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from kermesse_sdk import Game
from kermesse_sdk.filya import FILYA


@dataclass(frozen=True)
class Kind:
    """A kind of table. Its players choose at random among their legal commands."""

    game: Game[Any, Any, Any]
    mode: str
    players: int


@dataclass(frozen=True)
class Scenario:
    # Filled in turn.
    tables: Sequence[Kind]
    # For the players left over, largest first. The last takes one.
    smaller: Sequence[Kind]

    def seat(self, players: int) -> Iterator[Kind]:
        for wanted in cycle(self.tables):
            if not players:
                return
            kind = next(kind for kind in (wanted, *self.smaller) if kind.players <= players)
            players -= kind.players
            yield kind


_FOUR, _PAIRS = Kind(FILYA, "four", 4), Kind(FILYA, "pairs", 4)
_SMALLER = (Kind(FILYA, "three", 3), Kind(FILYA, "two", 2), Kind(FILYA, "bot", 1))

SCENARIOS = {
    "filya": Scenario([_FOUR], _SMALLER),
    "mixed": Scenario([_FOUR, _PAIRS, *_SMALLER], _SMALLER),
}
