"""What people can say. A command that names a turn fails in any other."""

from typing import Annotated

from msgspec import Meta, Struct

from kermesse_campaign.etherlords.rules.duels import Winner
from kermesse_campaign.etherlords.rules.names import HEROES, HeroName
from kermesse_campaign.etherlords.rules.settings import MAX_MINUTES

Number = Annotated[int, Meta(ge=0, le=9999)]


class _Command(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class GiveOrders(_Command, frozen=True, tag="orders"):
    """All are stored, or none. An action replaces that hero's action; a purchase, his purchase."""

    turn: Number
    # Such as "HC1 D T50; HC2 R".
    text: Annotated[str, Meta(max_length=4000)] = ""
    # These heroes' standing orders are dropped first.
    clear: Annotated[tuple[HeroName, ...], Meta(max_length=len(HEROES))] = ()


class Resign(_Command, frozen=True, tag="resign"):
    """Bots take your heroes."""


class RecordWinner(_Command, frozen=True, tag="record"):
    """Of the duel that this hero is in."""

    turn: Number
    wave: Number
    hero: HeroName
    winner: Winner


class Begin(_Command, frozen=True, tag="begin"):
    pass


class Extend(_Command, frozen=True, tag="extend"):
    turn: Number
    minutes: Annotated[int, Meta(ge=1, le=MAX_MINUTES)]


class Pause(_Command, frozen=True, tag="pause"):
    pass


class Resume(_Command, frozen=True, tag="resume"):
    pass


class CloseTurn(_Command, frozen=True, tag="close_turn"):
    turn: Number


class HandOver(_Command, frozen=True, tag="hand_over"):
    """To whoever has that seat, or with none to a bot."""

    hero: HeroName
    seat: Number | None = None


class DrawDuels(_Command, frozen=True, tag="draw_duels"):
    """Ends the wave: those with no winner are drawn."""

    turn: Number
    wave: Number


class TakeBack(_Command, frozen=True, tag="take_back"):
    turn: Number


class Confirm(_Command, frozen=True, tag="confirm"):
    """The final standings."""


class CallOff(_Command, frozen=True, tag="call_off"):
    pass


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
