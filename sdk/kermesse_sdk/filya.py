"""Filya's commands, views and records. A card is its rank and suit, such as `QC` or `TH`."""

from msgspec import Struct

from kermesse_sdk.live import Game


class Play(Struct, frozen=True, tag="play", omit_defaults=True):
    card: str
    # The view's `move`, if the card must not land on a later turn.
    move: int | None = None


class Resume(Struct, frozen=True, tag="resume"):
    """Takes your seat back from the bot."""


class CallOut(Struct, frozen=True, tag="call_out", omit_defaults=True):
    """At a pro table, accuses the opponent in `seat` of having broken the rules of play."""

    seat: int
    # Your false calls so far, if this one must not be made after another.
    false_calls: int | None = None


class Call(Struct, frozen=True):
    accuser: int
    accused: int


class Breach(Struct, frozen=True):
    trick: int
    card: str
    rule: str


class CallOuts(Struct, frozen=True):
    price: int
    caught_payment: int
    checking: Call | None
    false_calls: list[int]
    last_false: Call | None
    closes_at: int | None


class Trick(Struct, frozen=True):
    leader: int
    cards: list[str]
    winner: int


class SilverLine(Struct, frozen=True):
    reason: str
    amount: int


class SeatResult(Struct, frozen=True):
    tricks: int
    side_tricks: int
    cause: str | None
    stink: int
    verdict: str
    experience: int
    silver: list[SilverLine]
    net: int
    call_out: str | None
    false_calls: int


class DealResult(Struct, frozen=True):
    seats: list[SeatResult]
    burned: int
    next_dealer: int
    breach: Breach | None


class Player(Struct, frozen=True):
    account_id: str
    name: str
    bot: bool
    cards: int
    away: bool
    autopilot: bool
    in_person: bool


class View(Struct, frozen=True):
    mode: str
    pairs: bool
    players: list[Player]
    seat: int | None
    dealer: int
    trump: str
    trump_card: str | None
    hand: list[str]
    turn: int | None
    move: int
    deadline: int | None
    move_ms: int
    leader: int
    trick: list[str]
    last_trick: Trick | None
    tricks: list[int]
    # For a VIP alone.
    played: list[str] | None
    call_outs: CallOuts | None
    result: DealResult | None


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


Command = Play | Resume | CallOut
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


def _pin(view: View, command: Command) -> Command:
    if isinstance(command, CallOut) and view.call_outs and view.seat is not None:
        return CallOut(command.seat, view.call_outs.false_calls[view.seat])
    return Play(command.card, view.move) if isinstance(command, Play) else command


FILYA: Game[View, Command, Record] = Game("filya", View, Command, Record, _pin)
