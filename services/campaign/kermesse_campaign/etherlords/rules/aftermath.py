"""The end of a turn: the beaten go home, land is claimed and yields, and each nation learns."""

from msgspec.structs import replace

from kermesse_campaign.etherlords.rules import fog
from kermesse_campaign.etherlords.rules.chart import Chart
from kermesse_campaign.etherlords.rules.clash import Clash
from kermesse_campaign.etherlords.rules.names import HEROES_OF, NATION_OF, Nation
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_campaign.etherlords.rules.world import Hero, Memory, Realm, Sighting, World


def conclude(chart: Chart, before: World, clash: Clash, settings: Settings) -> World:
    beaten = clash.beaten()
    owners = before.owners | {
        march.cell: NATION_OF[name] for name, march in clash.marches.items() if name not in beaten
    }
    heroes = {
        name: Hero(chart.homes[NATION_OF[name]], hero.army, settings.weak_turns, hero.purse)
        if name in beaten
        else Hero(clash.marches[name].cell, hero.army, max(0, hero.weak_turns - 1), hero.purse)
        for name, hero in clash.heroes.items()
    }
    after = World(before.turn + 1, heroes, before.realms, owners)
    paid, realms = dict(heroes), {}
    for nation, realm in before.realms.items():
        produced = chart.yields(after.lands(nation))
        share, remainder = (realm.remainder + produced).split(len(HEROES_OF[nation]))
        for name in HEROES_OF[nation]:
            paid[name] = replace(heroes[name], purse=heroes[name].purse + share)
        points = realm.points + produced.worth(settings.points)
        learnt = _learn(chart, before, after, clash, nation)
        realms[nation] = replace(learnt, points=points, remainder=remainder)
    return replace(after, heroes=paid, realms=realms)


def _learn(chart: Chart, before: World, after: World, clash: Clash, nation: Nation) -> Realm:
    """Of a place where it was beaten, a nation knows what its hero found on arriving."""
    realm, turn = before.realms[nation], after.turn
    memories, sightings = dict(realm.memories), dict(realm.sightings)
    own = [clash.marches[name] for name in HEROES_OF[nation]]
    for cell, names in clash.gatherings().items():
        was_there, was_own = any(m.cell == cell for m in own), before.owners.get(cell) == nation
        if not (was_there or was_own):
            continue
        sightings |= {name: Sighting(turn, cell) for name in names if NATION_OF[name] != nation}
        if after.owners.get(cell) == nation:
            memories.pop(cell, None)
        else:
            owner = (after if was_own else before).owners.get(cell)
            memories[cell] = Memory(turn, before.native(chart, cell), owner)
    sightings |= fog.enemies_in_sight(chart, after, nation)
    barred = {*realm.barred, *(march.barred for march in own if march.barred is not None)}
    return replace(realm, memories=memories, sightings=sightings, barred=tuple(sorted(barred)))
