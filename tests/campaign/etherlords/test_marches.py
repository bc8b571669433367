import pytest

from tests.campaign.etherlords.table import Table, reported
from tests.support.problems import refusal


def met(table):
    """Where each hero's march ended, before any duel."""
    numbers = table.state.chart.numbers
    marches = table.state.clash.marches
    return {n: (numbers[m.cell], m.outcome) for n, m in marches.items() if m.outcome != "idle"}


def test_a_hero_steps_to_any_neighbour_round_the_edge_too_and_claims_it():
    table = Table()
    assert table.hero("HC1").moves == (1, 9, 10, 19, 90, 91)
    table.play("HC1 D T91")
    assert table.where("HC1", "HC2") == [91, 0] and table.territory(91).owner == "chaots"
    assert [table.journey(name).outcome for name in ("HC1", "HC2")] == ["moved", "idle"]


def test_he_takes_up_to_three_steps_when_the_whole_way_is_his_nations():
    table = Table().own("chaots", 10, 20, 30, 40, 2)
    assert set(table.hero("HC1").moves) - {1, 9, 10, 19, 90, 91} == {20, 30}
    # Too far; not his at the far end; his, but cut off; his nowhere; no such territory.
    for territory in (40, 21, 2, 77, 4242):
        with refusal("OUT_OF_REACH", line=1, text=f"HC1 D T{territory}"):
            table.order(f"HC1 D T{territory}")
    with refusal("MOVE_IN_PLACE"):
        table.order("HC1 D T0")
    assert table.play("HC1 D T30").where("HC1") == [30]


def test_only_where_heroes_end_counts():
    table = reported().own("chaots", 10, 20, 30).put(HK1=21, HS1=33, HV1=34)
    table.play("HC1 D T30", "HK1 D T20", "HS1 D T34", "HV1 D T33")
    assert table.state.turn == 2 and table.where("HC1", "HK1", "HS1", "HV1") == [30, 20, 34, 33]
    assert [table.territory(n).owner for n in (20, 33, 34)] == ["kinets", "vitals", "synthets"]


def test_a_nation_alone_on_a_territory_takes_it_from_another():
    table = Table("T20 P500").own("kinets", 20).put(HC1=10).play("HC1 D T20")
    assert [(t.territory, t.nation) for t in table.report("HC1").claimed] == [(20, "kinets")]
    assert [(t.territory, t.nation) for t in table.report("HK1").lost] == [(20, "chaots")]
    assert (table.report("HC1").earned, table.report("HK1").earned) == (1140, 640)


@pytest.mark.parametrize("order", ["HC1 D T50", "HC1 A HK1"])
def test_another_nations_home_turns_a_hero_back_and_his_report_says_so(order):
    table = Table().put(HC1=40).play(order)
    journey = table.journey("HC1")
    assert (journey.outcome, journey.barred, journey.territory) == ("barred", 50, 40)
    known = table.territory(50, "HC1")
    assert (known.sight, known.home, known.primary) == ("heard", True, 0)


def test_an_attack_needs_an_enemy_next_door():
    table = Table().put(HC1=33, HC2=34, HK1=35)
    for order, reason in [
        ("HK1", "NOT_NEXT_DOOR"),
        ("HV1", "NOT_NEXT_DOOR"),
        ("HC2", "NOT_AN_ENEMY"),
    ]:
        with refusal(reason):
            table.order(f"HC1 A {order}")
    assert table.hero("HC2").targets == ("HK1",)


@pytest.mark.parametrize(("move", "there"), [("R", 34), ("D T43", 43), ("D T33", 33)])
def test_an_attacker_goes_to_where_his_man_ends_when_that_is_here_or_next_door(move, there):
    table = reported().put(HC1=33, HK1=34).play("HC1 A HK1", f"HK1 {move}")
    assert met(table)["HC1"] == (there, "attacked") and table.duels() == ["HC1 1 - HK1 1"]


def test_an_attacker_whose_man_has_gone_further_goes_to_where_he_was():
    table = Table().put(HC1=33, HK1=34).play("HC1 A HK1", "HK1 D T35")
    assert table.where("HC1", "HK1") == [34, 35] and table.journey("HC1").outcome == "missed"


def test_of_a_pair_the_one_on_the_higher_number_attacks_and_the_other_stands():
    table = reported().put(HC1=33, HK1=34).play("HC1 A HK1", "HK1 A HC1")
    assert met(table) == {"HC1": (33, "stood"), "HK1": (33, "attacked")}


def test_in_a_chain_a_hero_who_is_reached_first_gives_up_his_attack():
    table = reported().put(HC1=35, HK1=34, HS1=33).play("HC1 A HK1", "HK1 A HS1")
    assert met(table) == {"HC1": (34, "attacked"), "HK1": (34, "stood")}
    table = reported().put(HC1=33, HK1=34, HS1=35).play("HC1 A HK1", "HK1 A HS1")
    assert met(table) == {"HC1": (34, "missed"), "HK1": (35, "attacked")}


def test_a_ring_is_settled_from_the_highest_number_down():
    table = reported().put(HC1=43, HK1=34, HS1=33).play("HC1 A HK1", "HK1 A HS1", "HS1 A HC1")
    assert met(table) == {"HC1": (34, "attacked"), "HK1": (34, "stood"), "HS1": (34, "attacked")}


def test_a_known_native_next_door_is_attacked_and_several_need_a_choice():
    table = reported("T10 I2", "T1 I3")
    with refusal("NO_NATIVE_NEXT_DOOR"):
        table.order("HC1 A I T10")
    table.play("HC1 D T10").record("HC1", "native")
    table.play("HC2 A I", "HC3 D T1")
    assert met(table)["HC2"] == (10, "attacked")
    table.record("HC2", "native"), table.record("HC3", "native")
    with refusal("SEVERAL_NATIVES", territories=[1, 10]):
        table.order("HC4 A I")
    assert table.play("HC4 A I T1").duels() == ["HC4 1 - native 3"]


def test_a_hero_who_is_reached_gives_up_attacking_a_native_too():
    table = reported("T23 I1").put(HC2=22).play("HC2 D T23")
    table.record("HC2", "native")
    table.put(HC1=33, HK1=34).play("HC1 A I", "HK1 A HC1")
    assert met(table)["HC1"] == (33, "stood")
