"""What a coach can say. Each command but giving up names its turn, and fails in any other."""

from typing import Annotated

from msgspec import Meta, Struct

from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.placement import Spot
from kermesse_battle.boufbowl.rules.ruleset import MAX_CLUB

TurnNumber = Annotated[int, Meta(ge=0, le=9999)]


class Place(Struct, frozen=True, forbid_unknown_fields=True, tag="place"):
    """The whole team. Unconfirmed, it is saved, and takes the pitch when the clock runs out."""

    turn: TurnNumber
    players: Annotated[tuple[Spot, ...], Meta(max_length=MAX_CLUB)]
    confirm: bool = True


class GiveOrders(Struct, frozen=True, forbid_unknown_fields=True, tag="orders"):
    """Replaces all that was saved for the turn. Unconfirmed, it is played at the deadline."""

    turn: TurnNumber
    players: Annotated[tuple[Order, ...], Meta(max_length=MAX_CLUB)]
    confirm: bool = True


class GiveUp(Struct, frozen=True, forbid_unknown_fields=True, tag="give_up"):
    pass


Command = Place | GiveOrders | GiveUp
