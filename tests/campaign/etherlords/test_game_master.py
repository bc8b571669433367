import pytest

from kermesse_campaign.etherlords import commands
from kermesse_campaign.etherlords.commands import Confirm, HandOver, Resign, TakeBack
from kermesse_campaign.etherlords.rules.records import Entered, Ruled
from kermesse_campaign.etherlords.rules.reports import Report
from tests.campaign.etherlords.table import Table, reported
from tests.support.problems import refusal

RULINGS = [
    commands.Begin(),
    commands.Extend(1, 5),
    commands.Pause(),
    commands.Resume(),
    HandOver("HV4"),
    commands.CloseTurn(1),
    commands.DrawDuels(1, 1),
    TakeBack(1),
    commands.CallOff(),
]


def test_only_he_rules_and_players_see_each_act_in_the_log():
    table = reported("T10 I1", begin=False)
    for ruling in RULINGS:
        with refusal("MASTER_ONLY"):
            table.do(ruling, "HC1")
        table.do(ruling), table.think()
        if isinstance(ruling, commands.Begin):
            table.order("HC1 D T10", who=None)
    assert [told.act for told in table.heard("HK1", Ruled)] == [
        "begin", "enter_orders", "extend", "pause", "resume", "hand_over", "close_turn",
        "draw_duels", "take_back", "call_off",
    ]  # fmt: skip


def test_the_orders_that_he_enters_are_told_to_that_nation_alone():
    table = Table()
    table.order("HC1 D T10; HK1 R", who=None)
    assert table.heard("HV1", Ruled)[-1] == Ruled(1, "enter_orders", ("HC1", "HK1"))
    assert [[*map(str, told.orders)] for told in table.heard("HC2", Entered)] == [["HC1 D T10"]]
    assert table.heard("HV1", Entered) == [] and table.view("HC1").plans["HC1"].by == "master"


def test_one_who_plays_enters_orders_for_his_own_nation_only():
    table = Table(plays=True)
    table.order("HC1 R; HC2 D T10")
    assert table.heard("HK1", Ruled)[-1].heroes == ("HC2",)
    with refusal("NOT_YOUR_HERO", hero="HK1"):
        table.order("HK1 R", who=None)


def test_an_order_that_he_enters_for_a_bot_stands():
    table = Table(people=["HC1"])
    table.think(), table.order("HK1 R", who=None), table.think(), table.close()
    assert table.where("HK1") == [50] and table.where("HK2") != [50]


def test_a_turn_is_taken_back_to_its_closing_and_nothing_is_erased():
    table = reported("T10 P500 I1").give("HC1", 600, 20, 0)
    before = table.state.world
    table.play("HC1 D T10; HC1 L 2", "HK1 D T60").record("HC1", "native")
    table.order("HK1 D T70"), table.do(TakeBack(1))
    assert (table.state.world, table.view("HK1").stage, table.state.turn) == (before, "review", 1)
    assert "id-HK1" in table.mail("taken_back")[0][0]
    with refusal("NO_ORDERS_NOW"):
        table.order("HK1 R")
    with refusal("CANNOT_TAKE_BACK"):
        table.do(TakeBack(0))
    assert table.play().duels() == ["HC1 2 - native 1"]
    table.record("HC1", "HC1")
    assert table.where("HC1", "HK1") == [10, 60] and table.view("HK1").plans == {}
    assert [(r.turn, r.earned) for r in table.heard("HC1", Report)] == [(1, 640), (1, 1140)]


def test_taking_back_draws_the_same_and_lets_him_mend_an_order():
    table = Table(*(f"T{n} I1" for n in (10, 1, 91, 90)))
    table.play("HC1 D T10", "HC2 D T1", "HC3 D T91", "HC4 D T90")
    first = table.report("HC1")
    table.do(TakeBack(1)), table.order("HK1 D T60", who=None)
    assert table.play().report("HC1") == first and table.where("HK1") == [60]


def test_a_wrong_winner_of_an_earlier_wave_or_of_the_turn_before_can_be_taken_back():
    table = reported("T10 I1").play("HK1 D T60").play("HC1 D T10", "HC2 D T10")
    table.record(table.view().duels[0].sides[0], "native")
    table.do(TakeBack(2))
    assert table.play().view().wave == 1
    table.do(TakeBack(1))
    assert (table.state.turn, table.where("HK1"), list(table.view().plans)) == (1, [50], ["HK1"])


def test_one_who_plays_cannot_change_his_orders_with_hindsight():
    table = Table(plays=True).play("HC1 D T10")
    table.do(TakeBack(1))
    with refusal("NO_ORDERS_NOW"):
        table.order("HC1 D T1")


@pytest.mark.parametrize("end", [lambda table: table.do(Confirm()), Table.expire])
def test_a_last_turn_with_recorded_duels_waits_for_him_so_that_it_can_be_taken_back(end):
    table = reported("T10 P500 I1", turns=1).play("HC1 D T10")
    table.record("HC1", "native")
    assert table.state.stage == "closing" and len(table.view("HC1").territories) < 100
    table.do(TakeBack(1)), table.close(), table.record("HC1", "HC1"), end(table)
    assert [result.verdict for result in table.outcome.results[::4]] == ["win"] + ["loss"] * 3


def test_people_pick_heroes_of_one_nation_and_can_change_until_it_begins():
    table = Table(people=[], begin=False)
    table.join("Ann", "HK1", "hk2"), table.join("Bob", "HC1")
    for heroes, reason in [
        (["HK2"], "HERO_TAKEN"),
        (["HC1", "HS1"], "HEROES_OF_TWO_NATIONS"),
        (["HC5"], "UNKNOWN_HERO"),
    ]:
        with refusal(reason):
            table.join("Bob", *heroes)
    with refusal("MASTER_SEES_ALL"):
        table.join("Gm", "HV1")
    table.join("Bob", "HK3"), table.do(commands.Begin()), table.join("Bob", "HK3")
    assert [(p.nation, p.heroes) for p in table.view().people] == [
        ("kinets", ("HK1", "HK2")),
        ("kinets", ("HK3",)),
    ]
    for name, heroes in [("Bob", ["HS1"]), ("Bob", []), ("Cy", ["HS1"])]:
        with refusal("CAMPAIGN_STARTED"):
            table.join(name, *heroes)
    assert table.mail("begun")[0][0] == ["id-ann", "id-bob"]
    assert len(table.game.jobs(table.state)) == 4


def test_a_campaign_takes_sixty_four_people():
    table = Table()
    for number in range(48):
        table.join(f"Spare{number}")
    with refusal("CAMPAIGN_FULL", max=64):
        table.join("Late")


def test_a_substitute_sees_nothing_until_he_is_handed_a_hero_and_the_replaced_nothing_after():
    table = Table(people=["HC1", "HK1"])
    table.join("Sub"), table.order("HC1 D T10")
    assert table.view("Sub").territories == ()
    table.do(HandOver("HC1", 2))
    assert table.view("Sub").plans["HC1"].action.territory == 10
    assert table.view("HC1").territories == () and table.mail("handed")[0][0] == ["id-sub"]
    table.order("HC1 R", "Sub"), table.think(), table.close()
    assert table.heard("HC1", Report) == [] and table.report("Sub").nation == "chaots"


def test_nobody_ever_leads_heroes_of_two_nations():
    table = Table(people=["HC1", "HK1"])
    table.do(HandOver("HC1"))
    with refusal("OTHER_NATION", name="HC1", nation="chaots"):
        table.do(HandOver("HK2", 0))
    with refusal("UNKNOWN_SEAT"):
        table.do(HandOver("HK2", 2))
    table.do(HandOver("HC2", 0))
    assert table.view("HC1").at_command == ("HC2",)


def test_a_hero_who_is_taken_from_a_bot_waits_for_his_player():
    table = Table(people=["HC1"])
    table.think(), table.do(HandOver("HC2", 0)), table.order("HC1 R"), table.think()
    assert (table.state.turn, table.view().waiting) == (1, ("HC2",))


def test_a_player_who_resigns_leaves_his_heroes_to_the_bots_and_can_watch():
    table = Table(people=["HC1 HC2"])
    table.do(Resign(), "HC1"), table.think()
    assert table.state.turn == 2 and table.journey("HC1").outcome == "moved"
    with refusal("NO_HEROES"):
        table.do(Resign(), "HC1")


@pytest.mark.parametrize("seat", [None, 0])
def test_a_persons_purchase_outlasts_a_bots_answer(seat):
    table = Table(people=["HC1"]).give("HC2", 600, 20, 0)
    table.order("HC2 L 2", who=None), table.think()
    if seat is not None:
        table.do(HandOver("HC2", seat))
    table.order("HC2 R", who=None), table.think()
    assert table.play().hero("HC2").army == 2


def test_one_who_plays_cannot_have_his_duel_drawn_while_his_opponent_can_record_it():
    table = reported(plays=True, duel_minutes=0).put(HC1=33, HK1=34).play("HC1 A HK1")
    with refusal("NOT_YOUR_DUEL_TO_RECORD"):
        table.do(commands.DrawDuels(1, 1))
    table.do(Resign(), "HK1")
    assert (table.state.turn, table.report("HC1").duels[0].by) == (2, "")
