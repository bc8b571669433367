"""The shape of Ardoise's ruleset, and the bounds of each number."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from kermesse_battle.ardoise.rules.slates import (
    MAX_LEVEL,
    POWERLESS,
    SLOTS,
    UNITS,
    Slate,
    Unit,
    UnitName,
)
from kermesse_core.elo import Elo, Points
from kermesse_core.instants import DAY, SECOND, require_zone

RANKS = 4
TIERS = 6
MAX_ROUNDS = 24

Count = Annotated[int, Meta(ge=1, le=100)]
# Small enough that no hit leaves the engine's 32 bits.
Figure = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Round = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
Span = Annotated[int, Meta(ge=SECOND // 10, le=60 * DAY)]
Brief = Annotated[int, Meta(ge=0, le=60 * SECOND)]
Credits = Annotated[int, Meta(ge=0, le=1_000_000)]
SlotName = Literal["1", "2", "3", "4", "5", "6", "7", "8"]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class RunRules(Section, frozen=True):
    wins: Round
    losses: Round
    rounds: Round
    idle_ms: Span
    face_off_ms: Span
    after_outage_ms: Brief
    open_free_runs: Count
    reward_credits: Credits


class FocusRules(Section, frozen=True):
    questions: Annotated[int, Meta(ge=1, le=12)]
    rounds_per_tier: Round
    question_ms: Annotated[tuple[Span, ...], Meta(min_length=TIERS, max_length=TIERS)]
    base_gold: Annotated[int, Meta(ge=0, le=20)]
    gold_per_answer: Annotated[int, Meta(ge=0, le=5)]
    perfect_gold: Annotated[int, Meta(ge=0, le=20)]


class TrainingRules(Section, frozen=True):
    tiers_above_focus: Annotated[int, Meta(ge=0, le=TIERS)]
    question_ms: Span


class FlagRules(Section, frozen=True):
    focus_answers: Count
    focus_ms: Brief
    training_ms: Brief


class Odds(Section, frozen=True):
    from_round: Round
    percents: Annotated[tuple[Percent, ...], Meta(min_length=RANKS, max_length=RANKS)]

    def __post_init__(self) -> None:
        if sum(self.percents) != 100:
            raise ValueError(f"`percents` must sum to 100, not {sum(self.percents)}")


class ShopRules(Section, frozen=True):
    offers: Annotated[int, Meta(ge=1, le=8)]
    prices: Annotated[tuple[Positive, ...], Meta(min_length=RANKS, max_length=RANKS)]
    # A free reroll would make every offer certain.
    reroll_price: Positive
    reserve: Figure
    odds: Annotated[tuple[Odds, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        firsts = [odds.from_round for odds in self.odds]
        if firsts[0] != 1 or firsts != sorted(set(firsts)):
            raise ValueError("`odds` must begin at round 1, and go on by rising `from_round`")

    @property
    def sale_prices(self) -> tuple[int, ...]:
        return tuple(price // 2 for price in self.prices)


class CombatRules(Section, frozen=True):
    exchanges: Annotated[int, Meta(ge=1, le=20)]
    pi_every: Annotated[int, Meta(ge=1, le=20)]


class GhostRules(Section, frozen=True):
    rating_step: Annotated[int, Meta(ge=1, le=10_000)]
    rating_reach: Points
    least_worth_percent: Percent


class HouseRules(Section, frozen=True):
    bots: Annotated[int, Meta(ge=1, le=64)]
    accuracy_percent: Percent


class SeasonRules(Section, frozen=True):
    runs_to_rank: Count
    prizes: Annotated[tuple[Credits, ...], Meta(max_length=100)]
    podium: Annotated[int, Meta(ge=0, le=10)]
    wait_for_flags_ms: Annotated[int, Meta(ge=0, le=20 * DAY)]


class DuelRules(Section, frozen=True):
    answer_ms: Span
    play_ms: Span
    max_stake: Credits
    open_challenges: Count


class Choice(Section, frozen=True):
    choices: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=DAY)], ...], Meta(min_length=1, max_length=10)
    ]
    default: int

    def __post_init__(self) -> None:
        if self.default not in self.choices:
            raise ValueError("`default` must be one of `choices`")


class LoungeRules(Section, frozen=True):
    min_players: Annotated[int, Meta(ge=1, le=16)]
    max_players: Annotated[int, Meta(ge=1, le=16)]
    rounds: Choice
    shop_ms: Choice
    face_off_ms: Choice
    results_ms: Span
    lobby_ms: Span
    open_per_host: Count

    def __post_init__(self) -> None:
        if self.min_players > self.max_players:
            raise ValueError("`min_players` is above `max_players`")
        if max(self.rounds.choices) > MAX_ROUNDS:
            raise ValueError(f"a lounge has at most {MAX_ROUNDS} rounds")


class TutorialRules(Section, frozen=True):
    ghosts: Annotated[
        tuple[dict[SlotName, UnitName], ...], Meta(min_length=1, max_length=MAX_ROUNDS)
    ]

    def ghost(self, round: int) -> Slate:
        named = {int(slot) - 1: name for slot, name in self.ghosts[round - 1].items()}
        return tuple(Unit(named[slot]) if slot in named else None for slot in range(SLOTS))


class UnitRules(Section, frozen=True):
    rank: Annotated[int, Meta(ge=1, le=RANKS)]
    atk: Figure
    hp: Positive
    growth_atk: Figure
    growth_hp: Figure
    reach: bool = False
    power: tuple[Positive, ...] = ()

    def at(self, level: int) -> tuple[int, int, int]:
        """ATK, HP and power."""
        grown = level - 1
        power = self.power[grown] if self.power else 0
        return self.atk + grown * self.growth_atk, self.hp + grown * self.growth_hp, power


Catalogue = dict[UnitName, UnitRules]


class Ruleset(Section, frozen=True):
    version: Annotated[int, Meta(ge=1)]
    zone: str
    run: RunRules
    focus: FocusRules
    training: TrainingRules
    flag: FlagRules
    shop: ShopRules
    combat: CombatRules
    ghosts: GhostRules
    house: HouseRules
    rating: Elo
    season: SeasonRules
    duel: DuelRules
    lounge: LoungeRules
    tutorial: TutorialRules
    units: Catalogue

    def __post_init__(self) -> None:
        require_zone(self.zone, "zone")
        for name in UNITS:
            if name not in self.units:
                raise ValueError(f"`units` lacks {name}")
            values = 0 if name in POWERLESS else MAX_LEVEL
            if len(self.units[name].power) != values:
                raise ValueError(f"`units.{name}.power` must have {values} values")
        for rank in range(1, RANKS + 1):
            if not self.of_rank(rank):
                raise ValueError(f"`units` has none of rank {rank}")

    @property
    def most_rounds(self) -> int:
        return max(self.run.rounds, *self.lounge.rounds.choices)

    def of_rank(self, rank: int) -> list[UnitName]:
        return [name for name in UNITS if self.units[name].rank == rank]

    def price(self, unit: UnitName) -> int:
        return self.shop.prices[self.units[unit].rank - 1]

    def sale_price(self, unit: UnitName) -> int:
        return self.shop.sale_prices[self.units[unit].rank - 1]

    def worth(self, slate: Slate) -> int:
        return sum(self.price(each.unit) for each in slate if each)
