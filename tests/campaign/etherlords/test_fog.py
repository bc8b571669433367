from kermesse_campaign.etherlords.commands import CallOff
from kermesse_campaign.etherlords.rules.fog import Enemy, Territory
from kermesse_campaign.etherlords.rules.reports import Report
from kermesse_core.matches.game import SPECTATOR
from tests.campaign.etherlords.table import Table, reported


def test_a_nation_knows_its_homes_neighbours_by_their_numbers_alone():
    view = Table("T60 P500 S20 I2").view("HK1")
    assert [each.number for each in view.territories] == [40, 41, 50, 51, 59, 60, 69]
    # Positions count from its own home.
    assert view.territories[5] == Territory(60, 1, 0, "heard")
    assert view.territories[2] == Territory(50, 0, 0, "now", 400, 12, owner="kinets", home=True)
    assert view.enemies == () and [each.nation for each in view.treasuries] == ["kinets"]


def test_it_learns_a_territory_from_the_report_and_can_go_on_with_its_next_orders():
    table = Table("T10 P500 S20")
    table.order("HC1 D T10")
    assert table.territory(10, "HC1").sight == "heard" and not table.territory(20, "HC1")
    [found] = table.play().report("HC2").discovered
    assert found.territory == Territory(10, 1, 0, "now", 500, 20, owner="chaots")
    assert found.neighbours == (20, 11, 1, 0, 19, 29)
    assert table.play("HC1 D T20", "HC2 D T10").where("HC1") == [20]
    assert [each.territory.number for each in table.report("HC1").discovered] == [20]


def test_a_beaten_hero_brings_back_what_he_found_and_not_what_came_after():
    table = reported("T33 P500 I2").put(HC1=32, HK1=34).play("HC1 D T33", "HK1 D T33")
    table.record("HC1", "HK1"), table.record("HK1", "HK1")
    assert table.territory(33, "HC1") == Territory(33, 3, 3, "before", 500, native=2, turn=1)
    assert [duel.sides for duel in table.report("HC1").duels] == [("HC1", "HK1")]
    assert table.territory(43, "HC1").sight == "heard"


def test_land_that_is_lost_is_remembered_as_it_last_was_with_its_date():
    table = Table().own("chaots", 33).put(HK1=34, HS1=24).play().play("HK1 D T33")
    remembered = Territory(33, 3, 3, "before", owner="kinets", turn=2)
    assert table.territory(33, "HC1") == remembered
    assert table.report("HC1").seen == (Enemy("HK1", 33, False, 2),)
    table.play("HK1 D T34", "HS1 D T33")
    assert table.territory(33, "HC1") == remembered and table.report("HC1").seen == ()


def test_it_sees_enemy_heroes_next_to_its_land_and_remembers_where_it_last_did():
    table = Table().own("chaots", 33).put(HK1=35, HS1=77).play("HK1 D T34")
    assert table.view("HC1").enemies == (Enemy("HK1", 34, True, 1),)
    assert table.territory(34, "HC1") == Territory(34, 3, 4, "heard")
    table.play().play("HK1 D T35").play()
    assert table.view("HC1").enemies == (Enemy("HK1", 34, False, 2),)


def test_teammates_see_each_others_orders_and_nobody_else_does():
    table = Table()
    table.order("HC1 D T10")
    assert [str(order) for order in table.view("HC4").plans["HC1"].orders] == ["HC1 D T10"]
    assert table.view("HC4").waiting == ("HC2", "HC3", "HC4")
    assert table.view("HK1").plans == {} and table.view("HK1").waiting[0] == "HK1"
    assert [report.nation for report in table.play().heard("HK1", Report)] == ["kinets"]


def test_a_visitor_sees_the_people_and_the_scores_alone():
    table = Table().play("HC1 D T10")
    view = table.game.view(table.state, SPECTATOR)
    assert (len(view.people), view.scores["chaots"]) == (16, 640)
    assert not (view.territories or view.heroes or view.treasuries or view.waiting)
    assert not table.game.legal(table.state, SPECTATOR)


def test_the_game_master_sees_everything_and_who_has_yet_to_order():
    table = Table("T33 I3")
    table.order("HK1 R")
    view = table.view()
    assert (len(view.territories), len(view.heroes), table.territory(33).native) == (100, 16, 3)
    assert len(view.waiting) == 15 and "HK1" not in view.waiting and list(view.plans) == ["HK1"]


def test_a_game_master_who_plays_sees_the_world_as_his_nation_does():
    table = Table(plays=True).play("HK1 D T60")
    table.order("HK1 R")
    his, fellows = table.view(), table.view("HC2")
    assert (his.territories, his.heroes, his.plans) == (fellows.territories, fellows.heroes, {})
    assert [report.nation for report in table.heard(None, Report)] == ["chaots"]


def test_the_fog_lifts_at_the_end_unless_the_campaign_never_began():
    table = Table(turns=1).play()
    assert len(table.game.view(table.state, SPECTATOR).territories) == 100
    assert table.game.may_replay(table.state, SPECTATOR, 0)
    table = Table(begin=False)
    assert table.view("HC1").territories == ()
    table.do(CallOff())
    assert table.view("HC1").territories == ()
    assert not table.game.may_replay(table.state, table.actor("HC1"), 0)
