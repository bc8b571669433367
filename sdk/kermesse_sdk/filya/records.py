"""What a Filya deal tells, step by step."""

from msgspec import Struct

from kermesse_sdk.filya.views import Breach, DealResult

__all__ = [
    "CallJudged",
    "CalledOut",
    "CameBack",
    "Dealt",
    "Ended",
    "HandDealt",
    "Played",
    "Record",
    "TimedOut",
    "TrickTaken",
    "Voided",
    "WentAway",
]


class Dealt(Struct, frozen=True, tag="dealt"):
    dealer: int
    trump: str


class HandDealt(Struct, frozen=True, tag="hand_dealt"):
    seat: int
    cards: list[str]
    trump_card: str | None


class Played(Struct, frozen=True, tag="played"):
    seat: int
    card: str
    by_bot: bool


class TrickTaken(Struct, frozen=True, tag="trick_taken"):
    winner: int


class TimedOut(Struct, frozen=True, tag="timed_out"):
    seat: int


class WentAway(Struct, frozen=True, tag="went_away"):
    seat: int


class CameBack(Struct, frozen=True, tag="came_back"):
    seat: int


class CalledOut(Struct, frozen=True, tag="called_out"):
    accuser: int
    accused: int


class CallJudged(Struct, frozen=True, tag="call_judged"):
    accuser: int
    accused: int
    # None when the call was false.
    breach: Breach | None


class Ended(Struct, frozen=True, tag="ended"):
    result: DealResult


class Voided(Struct, frozen=True, tag="voided"):
    reason: str


Record = (
    Dealt
    | HandDealt
    | Played
    | TrickTaken
    | TimedOut
    | WentAway
    | CameBack
    | CalledOut
    | CallJudged
    | Ended
    | Voided
)
