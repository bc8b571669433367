"""What a nation knows. Views, the checks on orders and the bots all have this and nothing more."""

from typing import Literal

from msgspec import Struct

from kermesse_campaign.etherlords.rules.chart import Chart
from kermesse_campaign.etherlords.rules.names import HEROES, HEROES_OF, NATION_OF, HeroName, Nation
from kermesse_campaign.etherlords.rules.resources import Resources
from kermesse_campaign.etherlords.rules.settings import TOP_LEVEL, Settings
from kermesse_campaign.etherlords.rules.torus import Cell
from kermesse_campaign.etherlords.rules.world import Sighting, World


class Territory(Struct, frozen=True, omit_defaults=True, gc=False):
    """A key that is left out is zero or empty, or unknown if the territory is only heard of."""

    number: int
    # A nation counts them from its home.
    x: int
    y: int
    sight: Literal["now", "before", "heard"]
    primary: int = 0
    secondary: int = 0
    major: int = 0
    native: int = 0
    owner: Nation | None = None
    # It is its owner's home or, if only heard of, that of some other nation.
    home: bool = False
    # When it was seen before.
    turn: int = 0


class Champion(Struct, frozen=True):
    """A hero as his own nation knows him, with all that he may be ordered to do."""

    name: HeroName
    territory: int
    army: int
    # At which he would fight now, unless outnumbered.
    level: int
    weak_turns: int
    purse: Resources
    moves: tuple[int, ...]
    targets: tuple[HeroName, ...]
    # The territories of the natives that he may attack.
    natives: tuple[int, ...]
    can_buy: bool


class Enemy(Struct, frozen=True):
    name: HeroName
    territory: int
    # He is still there. If not, he was there in that turn.
    now: bool
    turn: int


class Treasury(Struct, frozen=True):
    nation: Nation
    territories: int
    production: Resources
    remainder: Resources


class Sight(Struct, frozen=True):
    # By number.
    territories: tuple[Territory, ...] = ()
    heroes: tuple[Champion, ...] = ()
    enemies: tuple[Enemy, ...] = ()
    treasuries: tuple[Treasury, ...] = ()


def of_nation(chart: Chart, world: World, nation: Nation, settings: Settings) -> Sight:
    realm, torus, lands = world.realms[nation], chart.torus, world.lands(nation)
    known = {*lands, *realm.memories}
    heard = {near for cell in known for near in torus.neighbours(cell)} - known
    origin = chart.homes[nation]
    territories = [territory(chart, world, nation, cell) for cell in known]
    territories += [
        Territory(chart.numbers[c], *torus.position(c, origin), "heard", home=c in realm.barred)
        for c in heard
    ]
    return Sight(
        tuple(sorted(territories, key=lambda each: each.number)),
        tuple(champion(chart, world, hero, settings) for hero in HEROES_OF[nation]),
        enemies(chart, world, nation),
        (Treasury(nation, len(lands), chart.yields(lands), realm.remainder),),
    )


def lifted(chart: Chart, world: World, settings: Settings) -> Sight:
    treasuries = (
        Treasury(nation, len(lands := world.lands(nation)), chart.yields(lands), realm.remainder)
        for nation, realm in world.realms.items()
    )
    heroes = tuple(champion(chart, world, hero, settings) for hero in HEROES)
    return Sight(every_territory(chart, world), heroes, (), tuple(treasuries))


def every_territory(chart: Chart, world: World) -> tuple[Territory, ...]:
    cells = sorted(chart.torus.cells, key=chart.numbers.__getitem__)
    return tuple(territory(chart, world, None, cell) for cell in cells)


def territory(chart: Chart, world: World, nation: Nation | None, cell: Cell) -> Territory:
    """One that the nation knows. With no nation, as it is."""
    owner, native, turn = world.owners.get(cell), world.native(chart, cell), 0
    if nation and owner != nation:
        memory = world.realms[nation].memories[cell]
        owner, native, turn = memory.owner, memory.native, memory.turn
    return Territory(
        chart.numbers[cell],
        *chart.torus.position(cell, chart.homes[nation] if nation else 0),
        "before" if turn else "now",
        chart.primary[cell],
        chart.secondary[cell],
        chart.major[cell],
        native,
        owner,
        owner is not None and chart.homes[owner] == cell,
        turn,
    )


def champion(chart: Chart, world: World, name: HeroName, settings: Settings) -> Champion:
    hero, nation = world.heroes[name], NATION_OF[name]
    next_door = chart.torus.neighbours(hero.cell)
    memories = world.realms[nation].memories
    guarded = [cell for cell in next_door if cell in memories and memories[cell].native]
    return Champion(
        name=name,
        territory=chart.numbers[hero.cell],
        army=hero.army,
        level=hero.level(settings),
        weak_turns=hero.weak_turns,
        purse=hero.purse,
        moves=tuple(sorted(reach(chart, world, name, settings))),
        targets=tuple(
            other
            for other in HEROES
            if NATION_OF[other] != nation and world.heroes[other].cell in next_door
        ),
        natives=tuple(sorted(chart.numbers[cell] for cell in guarded)),
        can_buy=hero.army < TOP_LEVEL and hero.purse.covers(settings.price(hero.army + 1)),
    )


def reach(chart: Chart, world: World, name: HeroName, settings: Settings) -> dict[int, Cell]:
    """Where he can move, by number. Between turns a hero always stands on his nation's land."""
    start, nation, owners = world.heroes[name].cell, NATION_OF[name], world.owners
    own = chart.torus.walk(start, settings.own_land_steps, lambda cell: owners.get(cell) == nation)
    return {chart.numbers[c]: c for c in (*chart.torus.neighbours(start), *own) if c != start}


def enemies(chart: Chart, world: World, nation: Nation) -> tuple[Enemy, ...]:
    in_sight = enemies_in_sight(chart, world, nation)
    return tuple(
        Enemy(name, chart.numbers[seen.cell], name in in_sight, seen.turn)
        for name, seen in sorted((world.realms[nation].sightings | in_sight).items())
    )


def enemies_in_sight(chart: Chart, world: World, nation: Nation) -> dict[HeroName, Sighting]:
    return {
        name: Sighting(world.turn, hero.cell)
        for name, hero in world.heroes.items()
        if NATION_OF[name] != nation
        and nation in map(world.owners.get, chart.torus.neighbours(hero.cell))
    }
