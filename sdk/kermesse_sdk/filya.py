"""Filya's commands, views and records. A card is its rank and suit, such as `QC` or `TH`."""

from msgspec import Struct

from kermesse_sdk.live import Game


class Play(Struct, frozen=True, tag="play", omit_defaults=True):
    card: str
    # The view's `move`, if the card must not land on a later turn.
    move: int | None = None


class Resume(Struct, frozen=True, tag="resume"):
    """Takes your seat back from the bot."""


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


class DealResult(Struct, frozen=True):
    seats: list[SeatResult]
    burned: int
    next_dealer: int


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


class Ended(Struct, frozen=True, tag="ended"):
    result: DealResult


class Voided(Struct, frozen=True, tag="voided"):
    reason: str


Command = Play | Resume
Record = Dealt | HandDealt | Played | TrickTaken | TimedOut | WentAway | CameBack | Ended | Voided


def _pin(view: View, command: Command) -> Command:
    return Play(command.card, view.move) if isinstance(command, Play) else command


FILYA: Game[View, Command, Record] = Game("filya", View, Command, Record, _pin)
