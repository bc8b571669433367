"""Who fights whom on a territory, at what level, and the draw that can decide it."""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kermesse_campaign.etherlords.rules.names import NATION_OF, HeroName, Nation
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_core.matches.draws import Draws

Winner = HeroName | Literal["native"]


class Fighter(Struct, frozen=True):
    # None for the native.
    hero: HeroName | None
    # With every penalty.
    level: int
    weak: bool = False
    outnumbered: bool = False


class Duel(Struct, frozen=True):
    territory: int
    # Always a hero.
    one: Fighter
    other: Fighter
    winner: Winner | None = None
    # Who recorded the winner. Empty when it was drawn.
    by: str = ""

    @property
    def heroes(self) -> tuple[HeroName, ...]:
        return tuple(each.hero for each in (self.one, self.other) if each.hero)

    @property
    def sides(self) -> tuple[Winner, Winner]:
        return self.one.hero or "native", self.other.hero or "native"

    @property
    def nations(self) -> tuple[Nation, ...]:
        return tuple(NATION_OF[hero] for hero in self.heroes)

    @property
    def beaten(self) -> HeroName | None:
        return next((hero for hero in self.heroes if self.winner not in (None, hero)), None)


def odds(level: int, against: int, settings: Settings) -> tuple[int, int]:
    """The ways in which each of the two wins."""
    ways: int = settings.duel_odds ** abs(level - against)
    return (ways, 1) if level >= against else (1, ways)


def chance(level: int, against: int, settings: Settings) -> float:
    wins, losses = odds(level, against, settings)
    return wins / (wins + losses)


def next_duel(
    territory: int, present: list[Fighter], native: int, settings: Settings, draws: Draws
) -> Duel | None:
    """`present` are the heroes who are left there, at their levels before being outnumbered."""
    if not present:
        return None
    first, *others = sorted(draws.shuffled(present), key=lambda each: -each.level)
    rival = next((each for each in others if _nation(each) != _nation(first)), None)
    if rival is None:
        return Duel(territory, first, Fighter(None, native)) if native else None
    numbers = Counter(map(_nation, present))

    def entering(fighter: Fighter) -> Fighter:
        if numbers[_nation(fighter)] == max(numbers.values()):
            return fighter
        level = max(0, fighter.level - settings.outnumbered_penalty)
        return replace(fighter, level=level, outnumbered=True)

    # By name: their order must not tell whose level was the higher before the penalty.
    one, other = sorted((first, rival), key=lambda each: each.hero or "")
    return Duel(territory, entering(one), entering(other))


def drawn(duel: Duel, settings: Settings, draws: Draws) -> Duel:
    wins, losses = odds(duel.one.level, duel.other.level, settings)
    one, other = duel.sides
    return replace(duel, winner=one if draws.below(wins + losses) < wins else other, by="")


def _nation(fighter: Fighter) -> Nation | None:
    return fighter.hero and NATION_OF[fighter.hero]
