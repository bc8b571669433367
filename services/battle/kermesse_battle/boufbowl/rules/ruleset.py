"""The shape of Boufbowl's ruleset, and the bounds of each number."""

from collections import Counter
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from kermesse_battle.boufbowl.rules.elements import NONE, Elements
from kermesse_battle.boufbowl.rules.hexes import CENTRE, Cell, distance
from kermesse_core.instants import DAY, MINUTE, SECOND, require_zone

Fidelity = Literal["documented", "uncertain", "restoration", "ours"]
Role = Literal["blocker", "dodger", "runner", "thrower"]
Mask = Literal["classic", "fighter", "coward"]
ClassName = Literal[
    "cra", "ecaflip", "eniripsa", "enutrof", "feca", "iop", "osamodas",
    "pandawa", "roublard", "sacrieur", "sadida", "sram", "xelor", "zobal",
]  # fmt: skip
StadiumName = Literal[
    "cania", "brakmar", "plage", "bonta", "frigost", "kara", "foret", "saint_ballotin", "pixel"
]
ZoneName = Literal["arc", "upper_wing", "lower_wing", "half_back", "back"]

CLASS_NAMES: tuple[ClassName, ...] = get_args(ClassName)
STADIUM_NAMES: tuple[StadiumName, ...] = get_args(StadiumName)
RULES = tuple(f"C{number:02}" for number in range(1, 23))
MAX_CLUB = 20
MAX_PLAYER_NAME = 16

Few = Annotated[int, Meta(ge=1, le=5)]
Figure = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Row = Annotated[int, Meta(ge=-20, le=20)]
Share = Annotated[float, Meta(ge=0, le=1)]
# Short of 0 and 1, whose logits are infinite.
Chance = Annotated[float, Meta(ge=0.0001, le=0.9999)]
Factor = Annotated[float, Meta(ge=0, le=99)]
Rate = Annotated[float, Meta(ge=0.1, le=99)]
Signed = Annotated[float, Meta(ge=-99, le=99)]
Span = Annotated[int, Meta(ge=SECOND // 10, le=DAY)]
Brief = Annotated[int, Meta(ge=0, le=MINUTE)]
PlayerName = Annotated[str, Meta(min_length=1, max_length=MAX_PLAYER_NAME)]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Section(Table, frozen=True):
    fidelity: Fidelity


class PerElement(Table, frozen=True):
    earth: Signed
    fire: Signed
    air: Signed
    water: Signed

    def of(self, orders: Elements) -> float:
        return (
            self.earth * orders.earth
            + self.fire * orders.fire
            + self.air * orders.air
            + self.water * orders.water
        )


class TeamRules(Section, frozen=True):
    club_size: Annotated[int, Meta(ge=1, le=MAX_CLUB)]
    club_per_role: Positive
    pitch_per_role: Positive
    orders: Few
    powers_per_turn: Annotated[int, Meta(ge=0, le=5)]


class Zone(Table, frozen=True):
    name: ZoneName
    depths: tuple[Positive, Positive]
    rows: tuple[Row, Row]
    ball_within: Positive = 99


class Pitch(Section, frozen=True):
    half_length: Annotated[int, Meta(ge=5, le=30)]
    half_width: Annotated[int, Meta(ge=2, le=20)]
    ball_clearance: Positive
    zones: Annotated[tuple[Zone, ...], Meta(min_length=1, max_length=5)]

    def holds(self, cell: Cell) -> bool:
        return abs(cell[0]) <= self.half_length and abs(cell[1]) <= self.half_width

    def cells_of(self, zone: Zone, attacks: int) -> list[Cell]:
        cells = (
            (-depth * attacks, row)
            for depth in range(zone.depths[0], min(zone.depths[1], self.half_length) + 1)
            for row in range(zone.rows[0], zone.rows[1] + 1)
        )
        return [
            cell
            for cell in cells
            if self.holds(cell)
            and self.ball_clearance <= distance(cell, CENTRE) <= zone.ball_within
        ]

    def __post_init__(self) -> None:
        zones = [self.cells_of(zone, 1) for zone in self.zones]
        if not all(zones):
            raise ValueError("each of `zones` needs a cell on the pitch, clear of the ball")
        if sum(map(len, zones)) != len(set().union(*zones)):
            raise ValueError("`zones` must not overlap")
        if len({zone.name for zone in self.zones}) != len(zones):
            raise ValueError("`zones` must have different names")


class TimeRules(Section, frozen=True):
    steps: Annotated[int, Meta(ge=10, le=300)]
    step_ms: Annotated[int, Meta(ge=10, le=SECOND)]
    after_outage_ms: Brief


class SpeedRules(Section, frozen=True):
    base: Rate
    per_water: Factor
    per_order: PerElement


class ReachRules(Section, frozen=True):
    per_order: PerElement
    stretch: Annotated[float, Meta(ge=1.01, le=3)]

    def __post_init__(self) -> None:
        each = self.per_order
        if not all(0.1 <= cells <= 10 for cells in (each.earth, each.fire, each.air, each.water)):
            raise ValueError("each of `per_order` must be from 0.1 to 10")


class FallRules(Section, frozen=True):
    base: Share
    extension: Factor
    exponent: Rate
    per_water: Factor
    per_water_order: Factor


class RiseRules(Section, frozen=True):
    water_orders: Few
    steps: Positive


class StunRules(Section, frozen=True):
    base_steps: Figure
    per_water: Factor
    least_steps: Positive


class GradeRules(Section, frozen=True):
    scale: Rate
    normal_up_to: Factor
    large_up_to: Factor

    def __post_init__(self) -> None:
        if self.normal_up_to > self.large_up_to:
            raise ValueError("`normal_up_to` must not be above `large_up_to`")


class BonusRules(Section, frozen=True):
    move: Figure
    fight: Figure
    catch: tuple[Figure, Figure, Figure]


class FightRules(Section, frozen=True):
    range: Few
    per_order: Figure


class Blow(Table, frozen=True):
    hp: Figure
    state: Literal["stunned", "down"]


class DamageRules(Section, frozen=True):
    targeted: tuple[Blow, Blow, Blow]
    incident: tuple[Blow, Blow, Blow]
    dodge: tuple[Blow, Blow, Blow]


class TestBounds(Section, frozen=True):
    least: Chance
    most: Chance

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError("`least` must not be above `most`")


class TestRules(Section, frozen=True):
    base: Share
    per_stat: Share
    per_order: Share

    def raw(self, stat: int, orders: int) -> float:
        return self.base + self.per_stat * stat + self.per_order * orders


class ThrowRules(TestRules, frozen=True):
    per_cell: Share
    range: Factor
    range_per_order: Factor
    range_stretch: Rate
    speed: Rate
    speed_per_order: Factor


class PickupRules(TestRules, frozen=True):
    range: Figure
    pressure_range: Figure
    per_neighbour: Share
    per_lost_fight: Share


class PassRules(Section, frozen=True):
    preparation_steps: Positive
    catch_range: Figure
    corridor: Figure
    passer_clearance: Figure
    flight_parts: Positive


class AbsenceRules(Section, frozen=True):
    notice_ms: Span
    return_ms: Span


class Defaults(Section, frozen=True):
    orders: Elements
    club: tuple[ClassName, ...]
    stadium: StadiumName
    names: Annotated[tuple[PlayerName, ...], Meta(max_length=200)]


class GuidedRules(Section, frozen=True):
    stadium: StadiumName
    clock_ms: Span


class TournamentRules(Section, frozen=True):
    zone: str
    weekday: Annotated[int, Meta(ge=1, le=7)]
    opens: Annotated[str, Meta(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", max_length=5)]
    qualifying_ms: Annotated[int, Meta(ge=MINUTE, le=DAY, multiple_of=MINUTE)]
    qualifiers: Literal[2, 4, 8, 16]
    round_ms: Annotated[int, Meta(ge=MINUTE, le=120 * MINUTE)]
    win: Positive
    draw: Figure
    loss: Figure
    scored_meetings: Positive

    def __post_init__(self) -> None:
        require_zone(self.zone, "zone")
        if not self.win >= self.draw >= self.loss:
            raise ValueError("`draw` must lie between `loss` and `win`")


class RoundRules(Section, frozen=True):
    qualifier_stadium: StadiumName
    knockout_stadium: StadiumName
    resolution_ms: Brief
    least_clock_ms: Span
    last_turn_ms: Brief


class Masks(Section, frozen=True):
    fighter: Elements
    coward: Elements


class PlayerClass(Table, frozen=True):
    role: Role
    stats: Elements
    hp: Positive
    # It regains one HP after each turn that is a multiple of this.
    regen: Positive


class Classes(Section, frozen=True):
    cra: PlayerClass
    ecaflip: PlayerClass
    eniripsa: PlayerClass
    enutrof: PlayerClass
    feca: PlayerClass
    iop: PlayerClass
    osamodas: PlayerClass
    pandawa: PlayerClass
    roublard: PlayerClass
    sacrieur: PlayerClass
    sadida: PlayerClass
    sram: PlayerClass
    xelor: PlayerClass
    zobal: PlayerClass

    def __getitem__(self, name: ClassName) -> PlayerClass:
        found: PlayerClass = getattr(self, name)
        return found


class Power(Section, frozen=True):
    target: Literal["allies", "opponents", "both", "caster"]
    stats: Elements = NONE
    hp: Annotated[int, Meta(ge=-99, le=99)] = 0
    shield: Figure = 0
    temporary_hp: Figure = 0
    # Added to every fight of the turn.
    damage: Figure = 0
    inverts: bool = False
    masks: bool = False


class Stadium(Table, frozen=True):
    turns: Annotated[int, Meta(ge=1, le=60)]
    period: Positive
    charges: Figure
    placement_ms: Span
    orders_ms: Span
    regeneration: bool


class Stadiums(Section, frozen=True):
    cania: Stadium
    brakmar: Stadium
    plage: Stadium
    bonta: Stadium
    frigost: Stadium
    kara: Stadium
    foret: Stadium
    saint_ballotin: Stadium
    pixel: Stadium

    def __getitem__(self, name: StadiumName) -> Stadium:
        found: Stadium = getattr(self, name)
        return found


class Ruleset(Table, frozen=True):
    version: Literal[1]
    fidelity: dict[str, Fidelity]
    team: TeamRules
    pitch: Pitch
    time: TimeRules
    speed: SpeedRules
    reach: ReachRules
    fall: FallRules
    rise: RiseRules
    stun: StunRules
    grades: GradeRules
    bonuses: BonusRules
    fight: FightRules
    damage: DamageRules
    ball_tests: TestBounds
    throw: ThrowRules
    catch: TestRules
    intercept: TestRules
    pickup: PickupRules
    passes: PassRules
    absence: AbsenceRules
    defaults: Defaults
    guided: GuidedRules
    tournament: TournamentRules
    rounds: RoundRules
    masks: Masks
    classes: Classes
    powers: dict[ClassName, Power]
    stadiums: Stadiums

    @property
    def on_pitch(self) -> int:
        return len(self.pitch.zones)

    def stats_of(self, class_name: ClassName, mask: Mask | None) -> Elements:
        if mask in (None, "classic"):
            return self.classes[class_name].stats.floored()
        return (self.masks.fighter if mask == "fighter" else self.masks.coward).floored()

    def __post_init__(self) -> None:
        team, defaults = self.team, self.defaults
        if set(self.fidelity) != set(RULES):
            raise ValueError("`fidelity` must label each rule from C01 to C22, and no other")
        if missing := set(CLASS_NAMES) - set(self.powers):
            raise ValueError(f"`powers` lacks {', '.join(sorted(missing))}")
        if not defaults.orders.shares_out(team.orders):
            raise ValueError(f"`defaults.orders` must sum to {team.orders}")
        roles = Counter(self.classes[name].role for name in defaults.club)
        if roles.total() != team.club_size or max(roles.values()) > team.club_per_role:
            raise ValueError("`defaults.club` must keep to `club_size` and `club_per_role`")
        if len({name.casefold() for name in defaults.names}) != len(defaults.names):
            raise ValueError("`defaults.names` must all differ")
        if len(defaults.names) < team.club_size:
            raise ValueError(f"`defaults.names` needs at least {team.club_size} names")
        full_roles, rest = divmod(team.club_size, team.club_per_role)
        most = min(team.pitch_per_role, team.club_per_role)
        if full_roles * most + min(rest, most) < self.on_pitch:
            raise ValueError("`pitch_per_role` would leave some clubs unable to fill `zones`")
