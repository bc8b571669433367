"""What holds of any campaign. Heroes order at random on a small map, so that they often meet."""

from itertools import pairwise
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bench.etherlords import USUAL, campaigns
from kermesse_campaign.etherlords import jobs
from kermesse_campaign.etherlords.commands import GiveOrders, TakeBack
from kermesse_campaign.etherlords.game import Etherlords
from kermesse_campaign.etherlords.rules import aftermath, clash, fog, reports
from kermesse_campaign.etherlords.rules.names import HEROES, HEROES_OF, NATION_OF, NATIONS
from kermesse_campaign.etherlords.rules.reports import Report
from kermesse_campaign.etherlords.rules.resources import NOTHING
from kermesse_campaign.etherlords.sights import Sights
from kermesse_core.matches.game import Actor
from tests.campaign.etherlords.table import Table, setup_for
from tests.conformance.etherlords import redraw_for

SMALL = replace(USUAL, width=8, height=8, turns=25)


@pytest.fixture(scope="module", params=range(3))
def played(request):
    """Each turn's campaign and records. Two nations are our bot's, which seeks fights."""
    begun = campaigns.begun(replace(SMALL, turns=26), bytes([request.param]))
    wanderers = dict.fromkeys(NATIONS[:2], campaigns.at_random(Random(request.param)))
    return [(begun, []), *campaigns.play(begun, wanderers)][:-1]


def test_the_order_in_which_orders_arrive_never_changes_a_turn():
    game, chance = Etherlords(USUAL), Random(1)
    people = ["HC1", "HC2 HC3", "HK1", "HK2", "HK3", "HK4", "HS1", "HV4"]
    tables = [Table(people=people) for _ in range(3)]
    for table in tables:
        table.state = game.start(setup_for(people, width=8, height=8), b"arrival", 0).state
    for turn in range(1, 16):
        heroes = {hero.name: hero for hero in tables[0].view().heroes}
        sent = [
            (Actor(seat), GiveOrders(turn, ";".join(map(str, orders))))
            for seat, names in enumerate(people)
            for name in names.split()
            for orders in [campaigns.any_orders(heroes[name], chance)]
        ]
        for table in tables:
            for actor, command in chance.sample(sent, len(sent)):
                if chance.random() < 0.3:
                    table.think()
                table.do(command, table.state.members[actor.seat].name)
            if table.state.turn == turn:
                table.think()
        assert tables[0].state.world.turn == turn
        assert tables[0].state.world == tables[1].state.world == tables[2].state.world
    assert tables[0].records == tables[1].records == tables[2].records
    assert sum(len(report.duels) for report in tables[0].heard(None, Report)) > 20


def test_resources_and_points_equal_what_the_log_says_was_produced_less_what_was_spent(played):
    held, points = dict.fromkeys(NATIONS, NOTHING), dict.fromkeys(NATIONS, 0)
    lands = {nation: {cell} for nation, cell in played[0][0].chart.homes.items()}
    for campaign, told in played:
        chart, world = campaign.chart, campaign.world
        for report in (each for each in told if isinstance(each, Report)):
            nation, made = report.nation, report.produced
            lands[nation] |= {chart.numbers.index(each.territory) for each in report.claimed}
            lands[nation] -= {chart.numbers.index(each.territory) for each in report.lost}
            assert made == chart.yields(list(lands[nation]))
            held[nation] += made - sum((hero.spent for hero in report.heroes), NOTHING)
            points[nation] += made.primary + 20 * made.secondary + 100 * made.major
        for nation, realm in world.realms.items():
            purses = [world.heroes[name].purse for name in HEROES_OF[nation]]
            assert sum(purses, realm.remainder) == held[nation] and realm.points == points[nation]
            assert all(purse.covers(NOTHING) for purse in purses)
    assert {hero.army for hero in world.heroes.values()} >= {3}


def test_between_turns_every_hero_stands_on_his_nations_land(played):
    for campaign, _ in played:
        world = campaign.world
        assert all(world.owners[world.heroes[name].cell] == NATION_OF[name] for name in HEROES)
        assert all(world.owners[home] == nation for nation, home in campaign.chart.homes.items())


def test_a_nation_knows_where_its_heroes_have_stood_and_the_numbers_next_to_there(played):
    chart = played[0][0].chart
    stood = {nation: {cell} for nation, cell in chart.homes.items()}
    for campaign, told in played:
        for report in (each for each in told if isinstance(each, Report)):
            stood[report.nation] |= {chart.numbers.index(hero.reached) for hero in report.heroes}
        for nation, cells in stood.items():
            near = {near for cell in cells for near in chart.torus.neighbours(cell)} - cells
            shown = fog.of_nation(chart, campaign.world, nation, SMALL).territories
            assert {each.number: each.sight == "heard" for each in shown} == {
                chart.numbers[cell]: cell in near for cell in cells | near
            }


def test_redrawing_what_a_nation_cannot_know_changes_no_report_and_no_bots_job(played):
    """The turn is fought as it was. Around it, all that is unknown before and after is redrawn."""
    chance, redrawn = Random(2), 0
    for (before, _), (after, told) in pairwise(played):
        chart, plans, settings = before.chart, after.rewind.plans, before.settings
        fight = clash.begin(chart, before.world, plans, settings)
        fight = clash.next_wave(fight, chart, before.world, settings, before.seed, lambda _: False)
        for report in (each for each in told if isinstance(each, Report)):
            nation = report.nation
            other = redraw_for(after, nation, chance)
            call = jobs.call(after, nation, Sights())
            assert jobs.call(other, nation, Sights()) == call

            own = {name: plan for name, plan in plans.items() if NATION_OF[name] == nation}
            ours = tuple(duel for duel in fight.fought if nation in duel.nations)
            known = {
                *before.world.lands(nation),
                *(fight.marches[h].cell for h in HEROES_OF[nation]),
            }
            marches = {h: march for h, march in fight.marches.items() if march.cell in known}
            hidden = replace(fight, fought=ours, marches=marches)
            was = redraw_for(before, nation, chance).world
            was = replace(was, owners={c: o for c, o in before.world.owners.items() if c in known})
            assert reports.report(other.chart, was, own, hidden, other.world, nation) == report
            unseen = replace(other.chart, homes=chart.homes)
            again = aftermath.conclude(unseen, before.world, fight, settings)
            assert fog.of_nation(unseen, again, nation, settings) == call.sight
            redrawn += other.chart != chart
    assert redrawn > 50


def test_taking_back_any_turn_and_closing_it_again_tells_the_same(played):
    table = Table()
    for campaign, told in played[1:]:
        table.state = campaign
        table.do(TakeBack(campaign.world.turn))
        again = [record.body for record in table.close().records]
        assert again[1:] == told and table.state.world == campaign.world


def test_a_state_does_not_grow_with_the_turns_once_the_map_is_known():
    turns = campaigns.play(campaigns.begun(replace(SMALL, turns=200), b"long"), {})
    sizes = [len(msgspec.msgpack.encode(campaign)) for campaign, _ in turns]
    assert max(sizes[100:]) < 1.2 * max(sizes[:50])
