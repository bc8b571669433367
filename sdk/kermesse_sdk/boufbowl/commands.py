"""Boufbowl's commands. Each but giving up names the view's `turn`, and fails in any other."""

from msgspec import Struct

from kermesse_sdk.boufbowl.hexes import Cell

__all__ = ["Command", "Elements", "GiveOrders", "GiveUp", "Order", "Place", "Spot"]


class Elements(Struct, frozen=True):
    """A player's orders for a turn, or his stats."""

    earth: int = 0
    fire: int = 0
    air: int = 0
    water: int = 0


class Spot(Struct, frozen=True):
    player: int
    cell: Cell


class Order(Struct, frozen=True):
    """Three elements, with a move or a pursuit and a pass if he likes; or his power alone."""

    player: int
    elements: Elements = Elements()
    to: Cell | None = None
    pursue: int | None = None
    # Thrown if he has the ball, or as soon as he gets it.
    pass_to: int | None = None
    power: bool = False
    # With a Zobal's power: the one that he puts on.
    mask: str | None = None


class Place(Struct, frozen=True, tag="place"):
    """The whole team. Unconfirmed, it is saved, and takes the pitch when the clock runs out."""

    turn: int
    players: tuple[Spot, ...]
    confirm: bool = True


class GiveOrders(Struct, frozen=True, tag="orders"):
    """Replaces all that was saved for the turn. Unconfirmed, it is played at the deadline."""

    turn: int
    players: tuple[Order, ...]
    confirm: bool = True


class GiveUp(Struct, frozen=True, tag="give_up"):
    pass


Command = Place | GiveOrders | GiveUp
