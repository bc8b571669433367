from msgspec.structs import replace

from bench.etherlords.campaigns import any_orders
from kermesse_campaign.etherlords import commands
from kermesse_campaign.etherlords.game import ETHERLORDS
from kermesse_campaign.etherlords.rules import fog
from kermesse_campaign.etherlords.rules.names import HEROES, NATION_OF, NATIONS
from kermesse_campaign.etherlords.rules.orders import Plan
from kermesse_campaign.etherlords.rules.records import DuelsListed, Scored
from kermesse_campaign.etherlords.rules.resources import Resources
from kermesse_campaign.etherlords.rules.world import Hero, Realm
from kermesse_campaign.etherlords.tasks import TASKS
from kermesse_core.conformance.subject import Subject
from tests.campaign.etherlords.table import setup_for


def _any_orders(campaign, name, chance):
    hero = fog.champion(campaign.chart, campaign.world, name, campaign.settings)
    return any_orders(hero, chance)


def a_play(campaign, seat, chance):
    orders = [o for name in campaign.heroes_of(seat) for o in _any_orders(campaign, name, chance)]
    return commands.GiveOrders(campaign.turn, "\n".join(map(str, orders)))


def any_command(campaign, chance):
    turn, hero = campaign.turn + chance.choice([0, 0, 0, 0, -1]), chance.choice(HEROES)
    hero, other = chance.choice([hero, *campaign.leaders]), chance.choice(HEROES)
    place, wave = chance.randrange(70), chance.choice([1, 1, 2])
    orders = [f"D T{place}", f"D T{place}", f"A {other}", "A I", f"A I T{place}", "L 2", "L 3", "?"]
    return chance.choice(
        [
            *(commands.GiveOrders(turn, f"{hero} {order}") for order in orders),
            commands.GiveOrders(turn, clear=(hero,)),
            commands.RecordWinner(turn, wave, hero, chance.choice([hero, other, "native"])),
            commands.HandOver(hero, chance.randrange(5)),
            commands.Extend(turn, 1),
            commands.DrawDuels(turn, wave),
            commands.TakeBack(turn - 1),
            commands.Confirm(),
        ]
    )


def redraw_for(campaign, nation, chance):
    """All that the nation has not seen, or has not seen lately. With no nation, everything."""
    chart, world = campaign.chart, campaign.world
    torus, realm = chart.torus, world.realms.get(nation, Realm())
    own = set(world.lands(nation))
    stood = own | set(realm.memories)
    if campaign.clash:
        stood |= {m.cell for h, m in campaign.clash.marches.items() if NATION_OF[h] == nation}
    heard = stood | {near for cell in stood for near in torus.neighbours(cell)}
    watched = own | {near for cell in own for near in torus.neighbours(cell)}
    unheard = [cell for cell in torus.cells if cell not in heard]
    # A home that turned a hero back stays where it is, but may be any other nation's.
    others = [each for each in NATIONS if each != nation]
    found = [chart.homes[each] for each in others if chart.homes[each] in heard]
    spots = chance.sample([*found, *chance.sample(unheard, len(others) - len(found))], len(others))
    chart = replace(chart, homes=chart.homes | dict(zip(others, spots, strict=True)))
    homes = set(chart.homes.values())
    numbers = list(chart.numbers)
    for cell, other in zip(unheard, chance.sample(unheard, len(unheard)), strict=True):
        numbers[cell] = chart.numbers[other]
    columns = {
        name: tuple(
            value if cell in stood else chance.randrange(most) * (cell not in homes)
            for cell, value in enumerate(getattr(chart, name))
        )
        for name, most in {"primary": 600, "secondary": 30, "major": 3, "natives": 4}.items()
    }
    chart = replace(chart, numbers=tuple(numbers), **columns)

    owners = dict.fromkeys(own, nation) | {cell: each for each, cell in chart.homes.items()}
    free = [cell for cell in torus.cells if cell not in owners]
    owners |= {cell: chance.choice(others) for cell in chance.sample(free, len(free) // 2)}
    hiding = [cell for cell in free if cell not in watched]
    heroes = dict(world.heroes)
    for name in (name for name in HEROES if NATION_OF[name] != nation):
        cell, purse = heroes[name].cell, Resources(*(chance.randrange(2000) for _ in range(3)))
        cell = cell if cell in watched or not hiding else chance.choice(hiding)
        heroes[name] = Hero(cell, chance.randint(1, 3), chance.randrange(3), purse)
    realms = {n: realm if n == nation else Realm(each.points) for n, each in world.realms.items()}
    world = replace(world, heroes=heroes, realms=realms, owners=owners)
    other = replace(campaign, chart=chart, world=world, seed=chance.randbytes(32))

    plans = dict(campaign.plans)
    for name, plan in plans.items():
        if NATION_OF[name] != nation:
            action = plan.action and _any_orders(other, name, chance)[-1]
            plans[name] = Plan(action, None, plan.by)
    return replace(other, plans=plans, clash=_redrawn_clash(other, nation, chance))


def _redrawn_clash(campaign, nation, chance):
    def hidden(duel):
        if nation in duel.nations:
            return duel
        one, other = (replace(each, level=chance.randrange(4)) for each in (duel.one, duel.other))
        return replace(duel, territory=chance.randrange(100, 999), one=one, other=other)

    if not (fight := campaign.clash):
        return None
    waiting = sorted(map(hidden, fight.open), key=lambda duel: duel.territory)
    return replace(fight, open=tuple(waiting), fought=tuple(map(hidden, fight.fought)))


def redraw(campaign, actor, chance):
    viewer = campaign.viewer(actor)
    if viewer.sees_all:
        return replace(campaign, seed=chance.randbytes(32))
    return redraw_for(campaign, viewer.nation if campaign.has_begun else None, chance)


def reveals(campaign, step):
    """A turn goes on: tests/campaign/etherlords/test_properties.py redraws around its reports."""
    return any(isinstance(record.body, Scored | DuelsListed) for record in step.records)


WEIGHTS = {commands.CallOff: 0, commands.Resign: 0, commands.TakeBack: 0.3, commands.Pause: 0.2}
SMALL = {"width": 8, "height": 8, "turns": 5, "native_percent": 50}
ETHERLORDS_SUBJECT = Subject(
    ETHERLORDS,
    TASKS,
    setups=[
        setup_for(["HC1 HC2 HC3 HC4", "HK1 HK2", ""], begin=False, duels="reported", **SMALL),
        setup_for(["HS1 HS2", "HV1 HV2 HV3"], plays=True, duels="reported", **SMALL),
    ],
    any_command=any_command,
    redraw=redraw,
    reveals=reveals,
    weight=lambda command: WEIGHTS.get(type(command), 1),
    unlisted=a_play,
    matches_per_setup=1,
    patience_ms=2 * 24 * 3600 * 1000,
)
