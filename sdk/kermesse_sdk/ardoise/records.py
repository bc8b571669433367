"""What an Ardoise run or lounge tells: each answer, and each combat."""

from msgspec import Struct

from kermesse_sdk.ardoise.views import Fight, Mark, Opponent

__all__ = ["Answered", "Fought", "Record"]


class Answered(Struct, frozen=True, tag="answered"):
    seat: int
    round: int
    mark: Mark


class Fought(Struct, frozen=True, tag="fought"):
    seat: int
    round: int
    opponent: Opponent
    fight: Fight


Record = Answered | Fought
