"""The campaign's log. Nothing is ever erased: a turn that is taken back is told again."""

from typing import Literal

from msgspec import Struct

from kermesse_campaign.etherlords.rules.duels import Duel
from kermesse_campaign.etherlords.rules.names import HeroName, Nation
from kermesse_campaign.etherlords.rules.orders import Order
from kermesse_campaign.etherlords.rules.reports import Report
from kermesse_campaign.etherlords.rules.state import Campaign, Ending

Act = Literal[
    "begin", "enter_orders", "extend", "pause", "resume", "close_turn", "hand_over", "record",
    "draw_duels", "take_back", "confirm", "call_off",
]  # fmt: skip


class Seated(Struct, frozen=True, tag="seated"):
    """With no heroes, as a substitute."""

    name: str
    heroes: tuple[HeroName, ...]


class Resigned(Struct, frozen=True, tag="resigned"):
    turn: int
    name: str
    heroes: tuple[HeroName, ...]


class Ruled(Struct, frozen=True, tag="ruled"):
    """An act of the game master."""

    turn: int
    act: Act
    # For whom he entered orders, or whom he handed over.
    heroes: tuple[HeroName, ...] = ()
    # To whom. Empty for a bot.
    to: str = ""
    minutes: int = 0


class Entered(Struct, frozen=True, tag="entered"):
    """The orders that the game master entered for heroes of this nation."""

    nation: Nation
    turn: int
    orders: tuple[Order, ...]


class Reminded(Struct, frozen=True, tag="reminded"):
    turn: int


class DuelsListed(Struct, frozen=True, tag="duels_listed"):
    turn: int
    wave: int


class Recorded(Struct, frozen=True, tag="recorded"):
    turn: int
    duel: Duel


class Scored(Struct, frozen=True, tag="scored"):
    turn: int
    scores: dict[Nation, int]


class Ended(Struct, frozen=True, tag="ended"):
    reason: Ending
    # Empty unless it was played out.
    places: dict[Nation, int]


Happening = (
    Seated
    | Resigned
    | Ruled
    | Entered
    | Reminded
    | DuelsListed
    | Recorded
    | Report
    | Scored
    | Ended
)
Told = tuple[Campaign, list[Happening]]


def confided_to(happening: Happening) -> tuple[Nation, ...] | None:
    """The nations that may know of it while the fog lies. None for everyone."""
    match happening:
        case Entered() | Report():
            return (happening.nation,)
        case Recorded():
            return happening.duel.nations
    return None
