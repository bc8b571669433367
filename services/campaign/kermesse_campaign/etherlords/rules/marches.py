"""The first half of a turn: purchases, then moves, then attacks."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kermesse_campaign.etherlords.rules import fog
from kermesse_campaign.etherlords.rules.chart import Chart
from kermesse_campaign.etherlords.rules.names import NATION_OF, HeroName
from kermesse_campaign.etherlords.rules.orders import Order, Plans
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_campaign.etherlords.rules.torus import Cell
from kermesse_campaign.etherlords.rules.world import Hero, World

# missed: his target had gone too far. stood: an attacker reached him first.
# barred: he was to enter another nation's home.
Outcome = Literal["idle", "rested", "moved", "attacked", "missed", "stood", "barred"]


class March(Struct, frozen=True, array_like=True):
    cell: Cell
    outcome: Outcome
    # The home that turned him back.
    barred: Cell | None = None


def equipped(world: World, plans: Plans, settings: Settings) -> dict[HeroName, Hero]:
    """The heroes, once they have paid for their new armies."""
    return world.heroes | {
        name: replace(hero, army=hero.army + 1, purse=hero.purse - settings.price(hero.army + 1))
        for name, hero in world.heroes.items()
        if name in plans and plans[name].purchase
    }


def march(chart: Chart, world: World, plans: Plans, settings: Settings) -> dict[HeroName, March]:
    marches = {name: March(hero.cell, "idle") for name, hero in world.heroes.items()}
    actions = [plan.action for _, plan in sorted(plans.items()) if plan.action]

    def go(name: HeroName, cell: Cell, outcome: Outcome) -> None:
        is_barred = cell in chart.homes.values() and cell != chart.homes[NATION_OF[name]]
        stays = world.heroes[name].cell
        marches[name] = March(stays, "barred", cell) if is_barred else March(cell, outcome)

    def goal(order: Order) -> Cell:
        assert order.territory is not None
        return fog.reach(chart, world, order.hero, settings)[order.territory]

    for order in actions:
        if order.verb == "move":
            go(order.hero, goal(order), "moved")
        elif order.verb == "rest":
            go(order.hero, world.heroes[order.hero].cell, "rested")

    attacks = [order for order in actions if order.verb in ("attack", "hunt")]
    reached: set[HeroName] = set()
    for order in sorted(attacks, key=lambda order: -chart.numbers[world.heroes[order.hero].cell]):
        here = world.heroes[order.hero].cell
        if order.hero in reached:
            go(order.hero, here, "stood")
        elif order.target is None:
            go(order.hero, goal(order), "attacked")
        elif (there := marches[order.target].cell) in (here, *chart.torus.neighbours(here)):
            go(order.hero, there, "attacked")
            if marches[order.hero].cell == there:
                reached.add(order.target)
        else:
            go(order.hero, world.heroes[order.target].cell, "missed")
    return marches
