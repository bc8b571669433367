"""What each nation is told of a turn. Together, the four reports are the whole of it."""

from msgspec import Struct

from kermesse_campaign.etherlords.rules import fog
from kermesse_campaign.etherlords.rules.chart import Chart
from kermesse_campaign.etherlords.rules.clash import Clash
from kermesse_campaign.etherlords.rules.duels import Duel
from kermesse_campaign.etherlords.rules.fog import Enemy, Territory
from kermesse_campaign.etherlords.rules.marches import Outcome
from kermesse_campaign.etherlords.rules.names import HEROES_OF, HeroName, Nation
from kermesse_campaign.etherlords.rules.orders import Order, Plan, Plans
from kermesse_campaign.etherlords.rules.resources import Resources
from kermesse_campaign.etherlords.rules.world import World


class Journey(Struct, frozen=True):
    """One hero's turn."""

    hero: HeroName
    orders: tuple[Order, ...]
    spent: Resources
    outcome: Outcome
    origin: int
    # Where his march ended. If beaten there, he is now at home.
    reached: int
    # The home that turned him back.
    barred: int | None
    beaten: bool
    territory: int
    army: int
    weak_turns: int
    purse: Resources


class Transfer(Struct, frozen=True):
    territory: int
    # From whom it was taken, or to whom it was lost.
    nation: Nation | None


class Discovery(Struct, frozen=True):
    territory: Territory
    neighbours: tuple[int, ...]


class Report(Struct, frozen=True, tag="report"):
    nation: Nation
    turn: int
    heroes: tuple[Journey, ...]
    # Those that its heroes fought.
    duels: tuple[Duel, ...]
    # Where its heroes have stood for the first time.
    discovered: tuple[Discovery, ...]
    claimed: tuple[Transfer, ...]
    lost: tuple[Transfer, ...]
    seen: tuple[Enemy, ...]
    territories: int
    produced: Resources
    # What each hero got, and what stays with the nation.
    share: Resources
    remainder: Resources
    earned: int
    scores: dict[Nation, int]


def report(
    chart: Chart, before: World, plans: Plans, clash: Clash, after: World, nation: Nation
) -> Report:
    numbers, realm, names = chart.numbers, after.realms[nation], HEROES_OF[nation]
    visited = sorted({clash.marches[name].cell for name in names}, key=numbers.__getitem__)
    known = before.realms[nation].memories
    changes = [
        (cell, before.owners.get(cell), after.owners.get(cell))
        for cell in sorted(clash.gatherings(), key=numbers.__getitem__)
    ]
    lands = after.lands(nation)
    return Report(
        nation=nation,
        turn=after.turn,
        heroes=tuple(_journey(chart, before, plans, clash, after, name) for name in names),
        duels=tuple(duel for duel in clash.fought if nation in duel.nations),
        discovered=tuple(
            Discovery(
                fog.territory(chart, after, nation, cell),
                tuple(numbers[near] for near in chart.torus.neighbours(cell)),
            )
            for cell in visited
            if cell not in known and before.owners.get(cell) != nation
        ),
        claimed=tuple(
            Transfer(numbers[at], old) for at, old, new in changes if old != nation == new
        ),
        lost=tuple(
            Transfer(numbers[at], realm.memories[at].owner)
            for at, old, new in changes
            if old == nation != new
        ),
        seen=tuple(each for each in fog.enemies(chart, after, nation) if each.turn == after.turn),
        territories=len(lands),
        produced=chart.yields(lands),
        share=after.heroes[names[0]].purse - clash.heroes[names[0]].purse,
        remainder=realm.remainder,
        earned=realm.points - before.realms[nation].points,
        scores=after.scores(),
    )


def _journey(
    chart: Chart, before: World, plans: Plans, clash: Clash, after: World, name: HeroName
) -> Journey:
    was, march, hero = before.heroes[name], clash.marches[name], after.heroes[name]
    return Journey(
        hero=name,
        orders=plans.get(name, Plan()).orders,
        spent=was.purse - clash.heroes[name].purse,
        outcome=march.outcome,
        origin=chart.numbers[was.cell],
        reached=chart.numbers[march.cell],
        barred=None if march.barred is None else chart.numbers[march.barred],
        beaten=name in clash.beaten(),
        territory=chart.numbers[hero.cell],
        army=hero.army,
        weak_turns=hero.weak_turns,
        purse=hero.purse,
    )
