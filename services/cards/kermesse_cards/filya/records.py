"""What happened in a deal, as pushes and replays tell it."""

from msgspec import Struct

from kermesse_cards.filya.notation import Card, Suit
from kermesse_cards.filya.views import Breach, DealResult


class Dealt(Struct, frozen=True, tag="dealt"):
    dealer: int
    trump: Suit


class HandDealt(Struct, frozen=True, tag="hand_dealt"):
    """For that seat alone, until the replay."""

    seat: int
    cards: tuple[Card, ...]
    trump_card: Card | None


class Played(Struct, frozen=True, tag="played"):
    seat: int
    card: Card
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
    """With no `breach`, the call was false."""

    accuser: int
    accused: int
    breach: Breach | None


class Ended(Struct, frozen=True, tag="ended"):
    result: DealResult


class Voided(Struct, frozen=True, tag="voided"):
    """The deal was stopped: it has no result, and the entries go back."""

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
