from kermesse_campaign.etherlords.commands import Extend, GiveOrders, Pause, Resume
from kermesse_campaign.etherlords.rules.names import HEROES
from kermesse_campaign.etherlords.rules.records import Ended
from kermesse_core.instants import DAY, HOUR, MINUTE
from kermesse_core.matches.game import Close, Outage
from tests.campaign.etherlords.table import START, Table, reported
from tests.support.problems import refusal


def standing(table, hero):
    plan = table.view().plans.get(hero)
    return plan and [str(order) for order in plan.orders]


def test_a_turn_closes_when_every_hero_has_an_action():
    table = Table()
    for hero in HEROES:
        assert table.state.turn == 1
        table.order(f"{hero} R")
    assert table.state.turn == 2 and table.journey("HV4").outcome == "rested"


def test_orders_can_be_replaced_or_withdrawn_until_then():
    table = Table().give("HC1", 600, 20, 0)
    table.order("HC1 D T10; HC1 L 2"), table.order("HC1 D T1")
    assert standing(table, "HC1") == ["HC1 L 2", "HC1 D T1"]
    table.order("HC1 R", clear=["HC1"])
    assert standing(table, "HC1") == ["HC1 R"]
    table.order("", "HC1", clear=["HC1"])
    assert standing(table, "HC1") is None
    with refusal("NO_ORDERS_GIVEN"):
        table.order("# nothing", "HC1")


def test_the_first_bad_line_is_named_and_nothing_of_the_submission_is_stored():
    table = Table(people=["HC1 HC2", "HC3"])
    for text, reason in [
        ("HC1 R\nHC2 D T77\nHC2 X", "OUT_OF_REACH"),
        ("HC1 R\nHC1 D T10", "TWO_ACTIONS"),
        ("HC1 R\nHC3 R", "NOT_YOUR_HERO"),
        ("HC1 R\nHC4 R", "NOT_YOUR_HERO"),
    ]:
        with refusal(reason, line=2):
            table.order(text)
    with refusal("NOT_YOUR_HERO", hero="HC3"):
        table.order("HC1 R", clear=["HC3"])
    assert table.view().plans == {}


def test_orders_for_an_earlier_turn_do_not_land_on_the_next():
    table = Table().play()
    with refusal("STALE_TURN", turn=2):
        table.do(GiveOrders(1, "HC1 R"), "HC1")


def test_those_who_are_about_to_miss_the_deadline_are_reminded_once_and_then_it_closes():
    table = Table(people=["HC1 HC2", "HK1", "HS1"])
    table.think(), table.order("HC1 D T10"), table.order("HK1 R"), table.think()
    table.expire()
    assert table.now == START + 18 * HOUR and table.state.turn == 1
    assert [(readers, params["heroes"]) for readers, params in table.mail("reminder")] == [
        (["id-HC1"], ["HC2"]),
        (["id-HS1"], ["HS1"]),
    ]
    table.expire()
    assert (table.now, table.where("HC1", "HC2")) == (START + DAY, [10, 0])
    assert table.view().closes_at == START + 2 * DAY


def test_each_nations_players_are_mailed_its_report():
    table = Table(people=["HC1", "HC2 HC3", "HV1"])
    table.think(), table.close()
    assert [
        (to, p["campaign"], p["turn"], p["report"]["nation"]) for to, p in table.mail("report")
    ] == [
        (["id-HC1", "id-HC2"], "Test", 1, "chaots"),
        (["id-HV1"], "Test", 1, "vitals"),
    ]


def test_a_campaign_can_have_no_deadline():
    table = Table(turn_minutes=0)
    assert table.game.deadline(table.state) is None
    with refusal("NO_DEADLINE"):
        table.do(Extend(1, 5))


def test_an_extension_moves_the_deadline_and_brings_a_new_reminder():
    table = Table(turn_minutes=60)
    table.expire(), table.do(Extend(1, 30)), table.expire()
    assert table.now == START + 75 * MINUTE and len(table.mail("reminder")) == 2 * 16
    assert table.view("HC1").closes_at == START + 90 * MINUTE
    with refusal("DEADLINE_TOO_FAR"):
        for _ in range(13):
            table.do(Extend(1, 43_200))


def test_a_pause_stops_the_clock_and_holds_a_turn_that_is_ready():
    table = Table(turn_minutes=60)
    table.now += 10 * MINUTE
    table.do(Pause())
    assert (table.game.deadline(table.state), table.view("HC1").left_ms) == (None, 50 * MINUTE)
    table.now += DAY
    table.tell(Outage(table.now - HOUR, table.now)), table.do(Resume())
    assert table.view("HC1").closes_at == table.now + 50 * MINUTE
    table.do(Pause())
    for hero in HEROES:
        table.order(f"{hero} R")
    assert table.state.turn == 1
    table.do(Resume())
    assert table.state.turn == 2


def test_a_turn_that_is_closed_during_a_pause_leaves_the_next_its_whole_time():
    table = Table(turn_minutes=60)
    table.do(Pause())
    table.now += DAY
    assert table.play().view().left_ms == HOUR
    table.now += DAY
    table.do(Resume())
    assert table.view().closes_at == table.now + HOUR


def test_our_outage_costs_no_time_unless_the_deadline_had_passed():
    table = reported("T10 I1", turn_minutes=60, duel_minutes=10)
    table.tell(Outage(START + 59 * MINUTE, START + 3 * HOUR))
    assert table.view().closes_at == START + 3 * HOUR + MINUTE
    table.play("HC1 D T10").tell(Outage(START + 11 * MINUTE, START + HOUR))
    assert table.view().closes_at == START + 10 * MINUTE


def test_a_closed_turn_waits_for_the_bots_and_takes_no_more_orders():
    table = Table(people=["HC1"])
    table.close()
    assert table.state.turn == 1 and table.game.deadline(table.state) is None
    with refusal("NO_ORDERS_NOW"):
        table.order("HC1 R")
    table.think()
    assert table.state.turn == 2 and table.hero("HK1").territory != 50


def test_a_campaign_that_never_begins_or_is_voided_counts_for_nothing():
    idle, voided = Table(begin=False), Table().play()
    idle.expire(), voided.tell(Close("voided"))
    assert idle.now == START + 30 * DAY and idle.heard("HC1", Ended) == [Ended("called_off", {})]
    assert all(result.voided for table in (idle, voided) for result in table.outcome.results)
