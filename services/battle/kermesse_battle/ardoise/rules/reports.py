"""A combat as it is told to a player. Side a is his, and `a1` is its first front slot."""

from typing import Literal

from msgspec import Struct

from kermesse_battle.ardoise.rules.ruleset import Catalogue
from kermesse_battle.ardoise.rules.slates import Slate, Unit, UnitName
from kermesse_core.matches.game import Verdict

Cause = Literal[
    "plus", "moins", "boulier", "floor", "moyenne", "jumeau", "puissance", "sigma", "carre"
]
Decider = Literal["last_standing", "hp_before", "hp_left", "atk_left", "nothing"]


class Piece(Struct, frozen=True, gc=False):
    """A unit with its figures at its level. `power` is 0 when its effect needs none."""

    unit: UnitName
    level: int
    rank: int
    atk: int
    hp: int
    power: int
    reach: bool


Pieces = tuple[Piece | None, ...]


class Effect(Struct, frozen=True, gc=False):
    """Of the opening: `amount` is shield for `carre`, and else ATK. `floor` lifts ATK to 0."""

    cause: Cause
    source: str
    target: str
    amount: int


class Hit(Struct, frozen=True, gc=False):
    """`damage` is `value` less `reduced` (Zéro) and `absorbed` (a shield), or 0 if `ignored`."""

    target: str
    value: int
    ignored: bool
    reduced: int
    absorbed: int
    damage: int


class Strike(Struct, frozen=True):
    """`blow` is (`atk` × `times` + `bonus`), twice if `doubled`, and no less than `at_least`."""

    source: str
    atk: int
    times: int
    bonus: int
    doubled: bool
    at_least: int
    blow: int
    hits: list[Hit]


class Gift(Struct, frozen=True, gc=False):
    source: str
    target: str
    atk: int


class Exchange(Struct, frozen=True):
    """`climbs` are the back slots whose units moved up."""

    strikes: list[Strike]
    falls: list[str]
    gifts: list[Gift]
    climbs: list[str]


class Best(Struct, frozen=True):
    """The best of the 384 orders, and how many of them do as well."""

    order: tuple[int, ...]
    verdict: Verdict
    margin: int
    equals: int


class Report(Struct, frozen=True):
    a: Pieces
    b: Pieces
    opening: list[Effect]
    exchanges: list[Exchange]
    verdict: Verdict
    margin: int
    decided_by: Decider


class Fight(Struct, frozen=True):
    """`order` and the best one give, for each slot, the shop's slot whose unit went there."""

    order: tuple[int, ...]
    report: Report
    best: Best

    @property
    def was_best(self) -> bool:
        return (self.report.verdict, self.report.margin) == (self.best.verdict, self.best.margin)


class Forecast(Struct, frozen=True):
    order: tuple[int, ...]
    verdict: Verdict
    margin: int
    best: Best


def piece_of(unit: Unit, units: Catalogue) -> Piece:
    rules = units[unit.unit]
    return Piece(unit.unit, unit.level, rules.rank, *rules.at(unit.level), rules.reach)


def pieces_of(slate: Slate, units: Catalogue) -> Pieces:
    return tuple(piece_of(unit, units) if unit else None for unit in slate)
