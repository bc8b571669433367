"""A match between two turns."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from kermesse_battle.boufbowl.rules.clubs import Club
from kermesse_battle.boufbowl.rules.hexes import CENTRE, Cell
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.placement import Spot
from kermesse_battle.boufbowl.rules.players import Player, Scene
from kermesse_battle.boufbowl.rules.ruleset import Ruleset, StadiumName
from kermesse_core.instants import Instant

ModeName = Literal["guided", "easy", "hard", "quick", "friendly", "qualifier", "knockout"]
Level = Literal["runner", "easy", "hard"]
Stage = Literal["placement", "orders", "resolving", "over"]
Reason = Literal["full_time", "round_over", "gave_up", "absent", "both_absent", "voided"]

TEAMS = (0, 1)


class Terms(Struct, frozen=True):
    # By seat. A person with none has the ready club, and a bot draws his.
    clubs: tuple[Club | None, ...] = ()
    # A tournament's round ends then, whatever happens.
    ends_at: Instant | None = None


class Absence(Struct, frozen=True):
    # When the silence is noticed, or was.
    noticed_at: Instant
    stage: Literal["silent", "absent", "lapsed"] = "silent"


class Team(Struct, frozen=True):
    coach: str
    account_id: str
    bot: Level | None
    club: str
    score: int = 0
    # Its last placement, as if it attacked the last column.
    lineup: tuple[Spot, ...] = ()
    # The coach's secrets, until the stage closes.
    placement: tuple[Spot, ...] = ()
    orders: tuple[Order, ...] = ()
    saves: int = 0
    confirmed: bool = False
    absence: Absence | None = None


class Clock(Struct, frozen=True):
    began: Instant
    length_ms: int
    deadline: Instant


class Ending(Struct, frozen=True):
    reason: Reason
    winner: int | None


class Match(Struct, frozen=True):
    mode: ModeName
    seed: bytes
    stadium: StadiumName
    home: int
    ends_at: Instant | None
    teams: tuple[Team, Team]
    # Both whole clubs, by id.
    players: tuple[Player, ...]
    # The one being prepared or resolved; at the end, the last.
    turn: int = 1
    stage: Stage = "placement"
    clock: Clock | None = None
    ball: Cell = CENTRE
    carrier: int | None = None
    ending: Ending | None = None

    def period(self, rules: Ruleset) -> int:
        return (self.turn - 1) // rules.stadiums[self.stadium].period + 1

    def attacks(self, rules: Ruleset) -> tuple[int, int]:
        return (1, -1) if self.period(rules) % 2 else (-1, 1)

    def scene(self, rules: Ruleset) -> Scene:
        playing = tuple(player for player in self.players if player.cell is not None)
        return Scene(playing, self.ball, self.carrier, self.attacks(rules))

    def club(self, team: int) -> list[Player]:
        return [player for player in self.players if player.team == team]

    def with_team(self, team: int, **changes: Any) -> "Match":
        first, second = self.teams
        teams = (first, replace(second, **changes)) if team else (replace(first, **changes), second)
        return replace(self, teams=teams)
