"""A Boufbowl match as a coach or a spectator sees it. The game's schemas explain the fields."""

from msgspec import Struct

from kermesse_sdk.boufbowl.commands import Elements, Order, Spot
from kermesse_sdk.boufbowl.hexes import Cell

__all__ = [
    "Ending",
    "Ordering",
    "Outlook",
    "PassOutlook",
    "Placing",
    "Player",
    "Reach",
    "StartZone",
    "TeamView",
    "View",
]


class Player(Struct, frozen=True):
    id: int
    team: int
    name: str
    class_name: str
    role: str
    stats: Elements
    hp: int
    max_hp: int
    charges: int
    mask: str | None
    # None on the bench, and while the teams are being placed.
    cell: Cell | None
    stun: int
    down: bool


class TeamView(Struct, frozen=True):
    coach: str
    account_id: str
    club: str
    bot: str | None
    score: int
    # 1 if it scores in the last column, and -1 if in the first.
    attacks: int
    confirmed: bool
    return_by: int | None


class StartZone(Struct, frozen=True):
    name: str
    cells: tuple[Cell, ...]


class Placing(Struct, frozen=True):
    zones: tuple[StartZone, ...]
    # What takes the pitch if nothing more is said.
    players: tuple[Spot, ...]


class Reach(Struct, frozen=True):
    elements: Elements
    reference: float
    maximum: float


class PassOutlook(Struct, frozen=True):
    receiver: int
    origin: Cell
    aim: Cell
    distance: int
    throw: float
    catch: float
    gets_ball: bool
    too_late: bool


class Outlook(Struct, frozen=True):
    player: int
    stats: Elements
    stays_down: bool
    speed: float
    reference: float
    maximum: float
    falls: tuple[float, ...]
    route: tuple[Cell, ...]
    fall: float
    blocked_at: Cell | None
    attack: int
    defence: int
    dodges: bool
    pickup: float
    catch: float
    intercept: float
    throw_range: float
    throws: tuple[float, ...]
    passing: PassOutlook | None


class Ordering(Struct, frozen=True):
    # What is played if nothing more is said.
    players: tuple[Order, ...]
    outlooks: tuple[Outlook, ...]
    reaches: tuple[Reach, ...]


class Ending(Struct, frozen=True):
    reason: str
    winner: int | None


class View(Struct, frozen=True):
    # None for a spectator.
    seat: int | None
    mode: str
    stadium: str
    half_length: int
    half_width: int
    turn: int
    turns: int
    period: int
    period_turns: int
    # placement, orders, resolving or over.
    stage: str
    deadline: int | None
    clock_ms: int
    ends_at: int | None
    teams: tuple[TeamView, TeamView]
    # Both whole clubs, by id.
    players: tuple[Player, ...]
    ball: Cell
    carrier: int | None
    placing: Placing | None
    ordering: Ordering | None
    ending: Ending | None
