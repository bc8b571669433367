"""What a match tells of itself. Every record is public: orders appear once they are played."""

from msgspec import Struct

from kermesse_battle.boufbowl.rules.events import Turn
from kermesse_battle.boufbowl.rules.ruleset import StadiumName
from kermesse_battle.boufbowl.rules.state import Reason


class TurnPlayed(Struct, frozen=True, tag="turn"):
    turn: Turn
    # After it.
    score: tuple[int, int]


class Ended(Struct, frozen=True, tag="ended"):
    reason: Reason
    winner: int | None
    score: tuple[int, int]


Happening = TurnPlayed | Ended


class Detail(Struct, frozen=True):
    """A seat's result."""

    score: int
    against: int
    ending: Reason
    club: str
    stadium: StadiumName
