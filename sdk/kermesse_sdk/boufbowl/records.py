"""What a Boufbowl match tells everyone: each turn once it is played, and its end."""

from msgspec import Struct

from kermesse_sdk.boufbowl.commands import Order
from kermesse_sdk.boufbowl.hexes import Cell
from kermesse_sdk.boufbowl.views import Player

__all__ = [
    "BallMoved",
    "Cast",
    "Ended",
    "Event",
    "Fought",
    "Happened",
    "Moved",
    "PassCalledOff",
    "Record",
    "Scene",
    "Status",
    "Tested",
    "Thrown",
    "Touchdown",
    "Track",
    "Turn",
    "TurnPlayed",
]


class Happened(Struct, frozen=True):
    step: int


class Cast(Happened, frozen=True, tag="power"):
    player: int
    targets: tuple[int, ...]
    inverted: bool
    wasted: bool
    mask: str | None


class Status(Happened, frozen=True, tag="status"):
    player: int
    cause: str
    hp: int
    shield: int
    temporary_hp: int
    stun: int
    down: bool


class Moved(Happened, frozen=True, tag="move"):
    player: int
    fell: bool
    distance: int
    risk: float
    roll: float
    quality: float
    earned: int


class Fought(Happened, frozen=True, tag="fight"):
    attacker: int
    defender: int
    dodged: bool
    attack: int
    defence: int
    attack_bonus: int
    defence_bonus: int
    chance: float
    noise: float
    winner: int
    margin: float
    contact: str
    grade: str
    damage: int
    earned: int


class Tested(Happened, frozen=True, tag="test"):
    player: int
    kind: str
    chance: float
    roll: float
    bonus: int
    success: bool
    quality: float
    grade: str
    spent: str | None
    earned: int
    distance: int
    near: int
    lost: int


class Thrown(Happened, frozen=True, tag="flight"):
    player: int
    receiver: int
    origin: Cell
    aim: Cell
    landing: Cell
    arrives: int


class BallMoved(Happened, frozen=True, tag="ball"):
    cell: Cell
    carrier: int | None
    cause: str


class PassCalledOff(Happened, frozen=True, tag="no_pass"):
    player: int
    cause: str


class Touchdown(Happened, frozen=True, tag="touchdown"):
    player: int
    team: int


Event = Cast | Status | Moved | Fought | Tested | Thrown | BallMoved | PassCalledOff | Touchdown


class Track(Struct, frozen=True):
    player: int
    # Each cell that he entered: the step, the column and the row.
    strides: tuple[tuple[int, int, int], ...]


class Scene(Struct, frozen=True):
    players: tuple[Player, ...]
    ball: Cell
    carrier: int | None
    attacks: tuple[int, int]


class Turn(Struct, frozen=True):
    number: int
    before: Scene
    orders: tuple[Order, ...]
    steps: int
    tracks: tuple[Track, ...]
    events: tuple[Event, ...]
    after: Scene
    # The team that scored.
    touchdown: int | None


class TurnPlayed(Struct, frozen=True, tag="turn"):
    turn: Turn
    score: tuple[int, int]


class Ended(Struct, frozen=True, tag="ended"):
    reason: str
    winner: int | None
    score: tuple[int, int]


Record = TurnPlayed | Ended
