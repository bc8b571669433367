"""The pitch while a turn runs. Unlike the rest of the rules, it is changed in place."""

from dataclasses import dataclass, field
from typing import Literal

from kermesse_battle.boufbowl.rules import chances, hexes
from kermesse_battle.boufbowl.rules.elements import Elements
from kermesse_battle.boufbowl.rules.events import BallMoved, Cause, Event, Status
from kermesse_battle.boufbowl.rules.hexes import Cell
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.players import Player
from kermesse_battle.boufbowl.rules.ruleset import Mask, Ruleset
from kermesse_battle.boufbowl.rules.turn.dice import Dice

NEVER = 10**9
# Of chances and points in a record.
DECIMALS = 4


@dataclass(slots=True, eq=False)
class Body:
    player: Player
    order: Order
    id: int
    team: int
    attacks: int
    cell: Cell
    stats: Elements
    mask: Mask | None
    hp: int
    # Which way he steps when two ways are as good.
    upwards: bool
    shield: int = 0
    temporary_hp: int = 0
    active: bool = True
    down: bool = False
    # The step in which he recovers or gets up.
    wakes: int = NEVER

    running: bool = False
    # He found his way shut when he was last ready for a stride.
    waiting: bool = False
    has_arrived: bool = False
    reach: int = 0
    fall_roll: float = 1.0
    # In millionths of a cell: what a step adds, and what he has towards his next cell.
    pace: int = 0
    progress: int = 0
    strides: list[tuple[int, int, int]] = field(default_factory=list)

    fire_spent: int = 0
    air_spent: int = 0
    lost_fights: int = 0
    has_thrown: bool = False
    move_bonus: int = 0
    fight_bonus: int = 0
    throw_bonus: int = 0

    @property
    def fire_left(self) -> int:
        return self.order.elements.fire - self.fire_spent

    @property
    def air_left(self) -> int:
        return self.order.elements.air - self.air_spent

    def take_move_bonus(self) -> int:
        bonus, self.move_bonus = self.move_bonus, 0
        return bonus


@dataclass(slots=True)
class Flight:
    passer: Body
    # None when the throw failed.
    receiver: Body | None
    cells: list[Cell]
    left: int
    arrives: int
    # The index of the last cell that the ball has been over.
    reached: int = 0


@dataclass(slots=True)
class Field:
    rules: Ruleset
    dice: Dice
    # In the order of the turn's draw, which breaks every tie.
    bodies: list[Body]
    by_id: dict[int, Body]
    taken: set[Cell]
    # Where it lies, unless it is carried or in flight.
    ball: Cell
    carrier: Body | None = None
    flight: Flight | None = None
    # The step from which the carrier's pass can leave.
    pass_ready: int = NEVER
    step: int = 0
    extra_damage: int = 0
    fought: set[tuple[int, int]] = field(default_factory=set)
    events: list[Event] = field(default_factory=list)

    def report(self, body: Body, cause: Cause) -> None:
        stun = 0 if body.down or body.wakes == NEVER else body.wakes - self.step
        self.events.append(
            Status(
                self.step, body.id, cause, body.hp, body.shield, body.temporary_hp, stun, body.down
            )
        )

    def disable(self, body: Body, state: Literal["stunned", "down"], cause: Cause) -> None:
        """One who goes down gives up his move. One who is stunned takes it up again."""
        body.active, body.progress = False, 0
        if not body.hp:
            body.running = False
        elif state == "down":
            body.running = False
            self.lay(body)
        else:
            body.wakes = self.step + chances.stun_steps(self.rules, body.stats)
        self.report(body, cause)
        if self.carrier is body:
            self._drop(body)

    def lay(self, body: Body) -> None:
        rise = self.rules.rise
        body.active, body.down = False, True
        if body.order.elements.water >= rise.water_orders:
            body.wakes = self.step + rise.steps

    def hand_to(self, body: Body) -> None:
        self.carrier, self.flight = body, None
        if body.order.pass_to is not None and not body.has_thrown:
            self.pass_ready = self.step + self.rules.passes.preparation_steps

    def loosen(self, cell: Cell, cause: Literal["dropped", "landed"]) -> None:
        self.ball, self.carrier, self.flight, self.pass_ready = cell, None, None, NEVER
        self.events.append(BallMoved(self.step, cell, None, cause))

    def _drop(self, body: Body) -> None:
        cells = [c for c in hexes.around(body.cell, body.attacks) if self.rules.pitch.holds(c)]
        self.loosen(cells[int(self.dice("drop", body.id) * len(cells))], "dropped")
