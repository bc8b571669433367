from kermesse_campaign.etherlords.rules.records import Ended, Scored
from kermesse_campaign.etherlords.rules.resources import Resources
from tests.campaign.etherlords.table import Table
from tests.support.problems import refusal


def test_a_territory_pays_one_point_for_p_twenty_for_s_and_a_hundred_for_m_each_turn():
    table = Table("T10 P500 S20", "T1 M3").play("HC1 D T10")
    assert table.report("HC1").earned == 640 + 900
    table.play("HC2 D T1")
    assert table.view("HV1").scores == {
        "chaots": 2 * (640 + 900) + 300,
        **dict.fromkeys(["kinets", "synthets", "vitals"], 2 * 640),
    }
    assert [told.turn for told in table.heard("HV1", Scored)] == [1, 2]


def test_production_is_split_in_four_and_what_does_not_divide_waits_for_the_next_turn():
    table = Table("T10 P3 S1 M3").play("HC1 D T10")
    assert {table.hero(f"HC{n}").purse for n in (1, 2, 3, 4)} == {Resources(100, 3, 0)}
    assert table.report("HC1").remainder == Resources(3, 1, 3)
    table.play()
    assert table.hero("HC4").purse == Resources(201, 6, 1)
    assert table.view("HC1").treasuries[0].remainder == Resources(2, 2, 2)


def test_level_two_costs_p600_s20_and_level_three_p1500_s60_m5_more():
    table = Table().give("HC1", 2100, 80, 5).play("HC1 L 2")
    assert (table.hero("HC1").army, table.hero("HC1").purse) == (2, Resources(1600, 63, 5))
    table.play("HC1 L 3")
    assert (table.hero("HC1").army, table.hero("HC1").purse) == (3, Resources(200, 6, 0))
    with refusal("NOT_NEXT_LEVEL", level=3):
        table.order("HC1 L 3")


def test_buying_is_not_the_turns_action_and_the_new_army_fights_at_once():
    table = Table("T10 I1", duels="reported").give("HC1", 600, 20, 0)
    table.order("HC1 L 2")
    assert "HC1" in table.view("HC1").waiting
    assert table.play("HC1 D T10").duels() == ["HC1 2 - native 1"]


def test_a_hero_buys_one_level_a_turn_from_his_own_purse_as_it_is_before_the_turn():
    table = Table().give("HC1", 599, 20, 0).give("HC2", 9999, 999, 99)
    with refusal("CANNOT_AFFORD_ARMY", missing={"primary": 1, "secondary": 0, "major": 0}):
        table.order("HC1 L 2")
    with refusal("NOT_NEXT_LEVEL"):
        table.order("HC2 L 3")
    with refusal("TWO_PURCHASES", line=2):
        table.order("HC2 L 2\nHC2 L 3")
    assert table.play("HC2 L 2", "HC2 L 2").hero("HC2").army == 2


def test_after_the_last_turn_the_most_points_win_and_equal_points_share_the_place():
    table = Table("T10 P5", "T60 P5", "T15 P1", turns=2).play("HC1 D T10", "HK1 D T60", "HS1 D T15")
    assert table.outcome is None
    table.play()
    places = {"chaots": 1, "kinets": 1, "synthets": 3, "vitals": 4}
    assert table.heard("HV1", Ended) == [Ended("played_out", places)]
    assert [r.verdict for r in table.outcome.results[::4]] == ["win", "win", "loss", "loss"]


def test_every_number_is_a_setting():
    points = {"primary": 0, "secondary": 1, "major": 0}
    table = Table(points=points, level_2={"primary": 100, "secondary": 0}, own_land_steps=1)
    table.own("chaots", 10, 20).play().play("HC1 L 2")
    assert (table.view().scores["chaots"], table.hero("HC1").army) == (24, 2)
    assert 20 not in table.hero("HC1").moves
