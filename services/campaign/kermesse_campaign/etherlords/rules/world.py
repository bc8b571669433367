"""All that changes from one turn to the next."""

from msgspec import Struct

from kermesse_campaign.etherlords.rules.chart import Chart
from kermesse_campaign.etherlords.rules.names import HEROES, NATION_OF, NATIONS, HeroName, Nation
from kermesse_campaign.etherlords.rules.resources import NOTHING, Resources
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_campaign.etherlords.rules.torus import Cell


class Hero(Struct, frozen=True, array_like=True):
    cell: Cell
    army: int = 1
    # The coming turns in which he fights lower.
    weak_turns: int = 0
    purse: Resources = NOTHING

    def level(self, settings: Settings) -> int:
        return max(0, self.army - (settings.defeat_penalty if self.weak_turns else 0))


class Memory(Struct, frozen=True, array_like=True):
    """What can change of a territory, as it was last seen."""

    turn: int
    native: int
    owner: Nation | None


class Sighting(Struct, frozen=True, array_like=True):
    turn: int
    cell: Cell


class Realm(Struct, frozen=True):
    """A nation's score and knowledge. It sees its own land as it is, and remembers the rest."""

    points: int = 0
    remainder: Resources = NOTHING
    memories: dict[Cell, Memory] = {}
    sightings: dict[HeroName, Sighting] = {}
    # The homes from which its heroes were turned back.
    barred: tuple[Cell, ...] = ()


class World(Struct, frozen=True):
    # The turns that have been played.
    turn: int
    heroes: dict[HeroName, Hero]
    realms: dict[Nation, Realm]
    # A territory that has an owner has no native left.
    owners: dict[Cell, Nation]

    def native(self, chart: Chart, cell: Cell) -> int:
        return 0 if cell in self.owners else chart.natives[cell]

    def lands(self, nation: Nation) -> list[Cell]:
        return [cell for cell, owner in self.owners.items() if owner == nation]

    def scores(self) -> dict[Nation, int]:
        return {nation: realm.points for nation, realm in self.realms.items()}

    def places(self) -> dict[Nation, int]:
        """From 1. Equal points share the place."""
        scores = self.scores()
        return {n: 1 + sum(other > own for other in scores.values()) for n, own in scores.items()}


def at_the_start(chart: Chart) -> World:
    heroes = {hero: Hero(chart.homes[NATION_OF[hero]]) for hero in HEROES}
    owners = {cell: nation for nation, cell in chart.homes.items()}
    return World(0, heroes, dict.fromkeys(NATIONS, Realm()), owners)
