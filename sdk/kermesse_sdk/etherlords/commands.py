"""Etherlords' commands. One that names the view's `turn`, or its `wave`, fails in any other."""

from msgspec import Struct

__all__ = [
    "Begin",
    "CallOff",
    "CloseTurn",
    "Command",
    "Confirm",
    "DrawDuels",
    "Extend",
    "GiveOrders",
    "HandOver",
    "Pause",
    "RecordWinner",
    "Resign",
    "Resume",
    "Ruling",
    "TakeBack",
]


class GiveOrders(Struct, frozen=True, tag="orders"):
    """All are stored, or none. The last action closes the turn, so buy with it or before it."""

    turn: int
    # Such as "HC1 L 2; HC1 D T50; HC2 R".
    text: str = ""
    # These heroes' standing orders are dropped first.
    clear: tuple[str, ...] = ()


class Resign(Struct, frozen=True, tag="resign"):
    """Bots take your heroes."""


class RecordWinner(Struct, frozen=True, tag="record"):
    """Of the duel that this hero is in. The winner is a hero, or "native"."""

    turn: int
    wave: int
    hero: str
    winner: str


class Begin(Struct, frozen=True, tag="begin"):
    pass


class Extend(Struct, frozen=True, tag="extend"):
    turn: int
    minutes: int


class Pause(Struct, frozen=True, tag="pause"):
    pass


class Resume(Struct, frozen=True, tag="resume"):
    pass


class CloseTurn(Struct, frozen=True, tag="close_turn"):
    turn: int


class HandOver(Struct, frozen=True, tag="hand_over"):
    """To whoever has that seat, or with none to a bot."""

    hero: str
    seat: int | None = None


class DrawDuels(Struct, frozen=True, tag="draw_duels"):
    """Ends the wave: those with no winner are drawn."""

    turn: int
    wave: int


class TakeBack(Struct, frozen=True, tag="take_back"):
    """The turn then waits for `CloseTurn`."""

    turn: int


class Confirm(Struct, frozen=True, tag="confirm"):
    """The final standings."""


class CallOff(Struct, frozen=True, tag="call_off"):
    pass


# The game master's alone.
Ruling = (
    Begin
    | Extend
    | Pause
    | Resume
    | CloseTurn
    | HandOver
    | DrawDuels
    | TakeBack
    | Confirm
    | CallOff
)
Command = GiveOrders | Resign | RecordWinner | Ruling
