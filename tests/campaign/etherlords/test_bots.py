from bench.etherlords import campaigns, study
from kermesse_campaign.etherlords import jobs
from kermesse_campaign.etherlords.bots import general
from kermesse_campaign.etherlords.sights import Sights
from tests.campaign.etherlords.table import Table, reported


def orders(table):
    """As the bot would give them for the Chaots that nobody leads."""
    return [*map(str, general.give_orders(jobs.call(table.state, "chaots", Sights())))]


def test_bots_explore_each_his_own_way_and_leave_alone_where_a_teammate_goes():
    table = Table(people=["HC1"])
    first = orders(table)
    assert len({order.split()[2] for order in first}) == 3
    table.order(first[0].replace(first[0][:3], "HC1"))
    assert first[0].split()[2] not in {order.split()[2] for order in orders(table)}


def test_a_bot_buys_the_army_that_he_can_afford():
    table = Table(people=[]).give("HC2", 600, 20, 0)
    assert [order for order in orders(table) if " L " in order] == ["HC2 L 2"]


def test_a_bot_attacks_a_native_that_he_can_beat_and_shuns_one_that_he_cannot():
    def with_army(army):
        table = reported("T10 P900 I3", people=["HC2 HC3 HC4"]).armies(HC1=army)
        table.order("HC2 D T10; HC3 R; HC4 R; HC1 R", who=None), table.think()
        while table.state.clash:
            table.record("HC2", "native")
        return orders(table.own("chaots", 1, 9, 19, 90, 91))

    assert with_army(3) == ["HC1 A I T10"] and "T10" not in with_army(1)[0]


def test_a_bot_attacks_an_enemy_who_threatens_rich_land():
    table = Table("T33 P5000", people=["HC2 HC3 HC4"]).put(HC1=33, HK1=34).armies(HC1=3)
    assert orders(table) == ["HC1 A HK1"]


def test_a_bot_crosses_his_own_land_to_the_border_however_far():
    table = Table(people=["HC2 HC3 HC4"], own_land_steps=1, turns=2)
    table.own("chaots", *(n for n in range(100) if n not in (5, 50, 55, 30)))
    assert orders(table) == ["HC1 D T10"]


def test_the_bot_beats_one_that_orders_at_random():
    wins, points = study.against(campaigns.at_random, 3)
    assert wins == 1 and points > 1.5
