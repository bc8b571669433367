"""Players in a match, and how the pitch stands between two turns."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from kermesse_battle.boufbowl.rules.elements import Elements
from kermesse_battle.boufbowl.rules.hexes import Cell
from kermesse_battle.boufbowl.rules.ruleset import ClassName, Mask, Role
from kermesse_core.errors import Invalid

# The first team's players in their club's order, from 0, then the second's.
PlayerId = Annotated[int, Meta(ge=-999, le=999)]


class Player(Struct, frozen=True):
    id: PlayerId
    team: int
    name: str
    class_name: ClassName
    role: Role
    stats: Elements
    hp: int
    max_hp: int
    charges: int
    mask: Mask | None = None
    # None on the bench, and while the teams are being placed.
    cell: Cell | None = None
    # The steps of stun that he carries into the next turn.
    stun: int = 0
    down: bool = False

    @property
    def is_active(self) -> bool:
        return self.hp > 0 and not self.stun and not self.down

    @property
    def at(self) -> Cell:
        assert self.cell is not None
        return self.cell

    def fault(self, reason: str, rule: str, **params: Any) -> Invalid:
        return Invalid(reason, player=self.id, name=self.name, rule=rule, **params)


class Scene(Struct, frozen=True):
    """Only those on the pitch."""

    players: tuple[Player, ...]
    ball: Cell
    carrier: PlayerId | None
    # By team: 1 if it scores in the last column, and -1 if in the first.
    attacks: tuple[int, int]

    def team(self, team: int) -> list[Player]:
        return [player for player in self.players if player.team == team]
