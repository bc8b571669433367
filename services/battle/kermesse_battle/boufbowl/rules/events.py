"""The record of a turn. `tracks` and the `status`, `ball` and `flight` events are enough to
animate it; the other events say why."""

from typing import Literal

from msgspec import Struct

from kermesse_battle.boufbowl.rules.chances import Contact, Grade
from kermesse_battle.boufbowl.rules.hexes import Cell
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.players import PlayerId, Scene
from kermesse_battle.boufbowl.rules.ruleset import Mask

TestKind = Literal["throw", "catch", "intercept", "pickup"]
Cause = Literal["power", "fight", "fall", "fumble", "recovered", "rose", "regenerated"]


class Happened(Struct, frozen=True):
    # From 1. Powers come before, at 0.
    step: int


class Cast(Happened, frozen=True, tag="power"):
    player: PlayerId
    targets: tuple[PlayerId, ...]
    # An Écaflip turned it on the other team.
    inverted: bool
    # An Écaflip who found nothing to turn.
    wasted: bool
    mask: Mask | None


class Status(Happened, frozen=True, tag="status"):
    """How a player stands from now on."""

    player: PlayerId
    cause: Cause
    hp: int
    shield: int
    temporary_hp: int
    # Steps from now.
    stun: int
    down: bool


class Moved(Happened, frozen=True, tag="move"):
    """The end of a move or a pursuit, or of the turn if he never got there. He falls if the risk
    is above his roll."""

    player: PlayerId
    fell: bool
    distance: int
    risk: float
    roll: float
    quality: float
    # Points for his next fight or ball test.
    earned: int


class Fought(Happened, frozen=True, tag="fight"):
    """The attacker wins if attack - defence + noise is 0 or more. Scores include the bonuses."""

    attacker: PlayerId
    defender: PlayerId
    dodged: bool
    attack: int
    defence: int
    attack_bonus: int
    defence_bonus: int
    # The attacker's, before the roll.
    chance: float
    noise: float
    winner: PlayerId
    margin: float
    contact: Contact
    grade: Grade
    # Before the loser's shield and temporary HP.
    damage: int
    # Points for the winner's next fight.
    earned: int


class Tested(Happened, frozen=True, tag="test"):
    """A ball test succeeds if the roll is below the chance, which includes the bonus."""

    player: PlayerId
    kind: TestKind
    chance: float
    roll: float
    bonus: int
    success: bool
    quality: float
    # Of the success, or of the failure.
    grade: Grade
    # The order that it used up. A throw uses none.
    spent: Literal["fire", "air"] | None = None
    # A catch: points for his next throw.
    earned: int = 0
    # A throw. Its chance is 0 beyond the range.
    distance: int = 0
    # A pick-up: the players beside him, and the fights that he has lost in this turn.
    near: int = 0
    lost: int = 0


class Thrown(Happened, frozen=True, tag="flight"):
    """The ball flies at an even pace until `arrives`, unless a `ball` event comes first."""

    player: PlayerId
    receiver: PlayerId
    origin: Cell
    aim: Cell
    landing: Cell
    arrives: int


class BallMoved(Happened, frozen=True, tag="ball"):
    """Where the ball is from now on. It goes wherever its carrier does."""

    cell: Cell
    carrier: PlayerId | None
    cause: Literal["taken", "dropped", "landed"]


class PassCalledOff(Happened, frozen=True, tag="no_pass"):
    player: PlayerId
    cause: Literal["contact", "too_late", "receiver_out"]


class Touchdown(Happened, frozen=True, tag="touchdown"):
    player: PlayerId
    team: int


Event = Cast | Status | Moved | Fought | Tested | Thrown | BallMoved | PassCalledOff | Touchdown


class Track(Struct, frozen=True):
    player: PlayerId
    # Each cell that he entered: the step, the column and the row.
    strides: tuple[tuple[int, int, int], ...]


class Turn(Struct, frozen=True):
    number: int
    before: Scene
    # Of all who were on the pitch.
    orders: tuple[Order, ...]
    # The last one in which anything happened.
    steps: int
    tracks: tuple[Track, ...]
    events: tuple[Event, ...]
    after: Scene
    # The team that scored.
    touchdown: int | None
