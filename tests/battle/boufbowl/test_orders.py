"""What a coach may and may not say, and what he and others see of it."""

import msgspec
import pytest
from msgspec.structs import replace

from kermesse_battle.boufbowl.commands import GiveOrders, Place
from kermesse_battle.boufbowl.rules.elements import Elements
from kermesse_battle.boufbowl.rules.events import Moved, Thrown
from kermesse_battle.boufbowl.rules.match import MAX_SAVES
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.placement import Spot
from kermesse_core.matches.game import Actor
from tests.battle.boufbowl.pitch import elements, refusal, told, tries, tuned
from tests.battle.boufbowl.table import Table

RUN = elements("WWW")
SAVED = (Order(0, RUN, (2, 0)), Order(1, power=True))
CELLS = [(-3, 0), (-2, -7), (-2, 7), (-7, 0), (-12, 0)]
ZOBAL = 9


def spots(players=range(5), cells=CELLS):
    return tuple(map(Spot, players, cells))


@pytest.fixture
def table():
    """Team 0 has an Écaflip, an Eniripsa, a Sram, an Iop and a Zobal, who has the id 9."""
    table = Table()
    table.say(0, Place(1, spots([0, 1, 2, 3, ZOBAL])))
    table.say(1, table.game.legal(table.state, Actor(1))[0])
    return table


@pytest.mark.parametrize(
    ("orders", "reason", "rule", "player"),
    [
        ([Order(0, power=True), Order(3, power=True)], "TOO_MANY_POWERS", "C03", 3),
        ([Order(0, to=(-2, 0), power=True)], "CASTER_HAS_ORDERS", "C04", 0),
        ([Order(0, RUN, power=True)], "CASTER_HAS_ORDERS", "C04", 0),
        ([Order(0, pursue=10, power=True)], "CASTER_HAS_ORDERS", "C04", 0),
        ([Order(0, pass_to=1, power=True)], "CASTER_HAS_ORDERS", "C04", 0),
        ([Order(0, power=True, mask="coward")], "NO_MASKS", "C04", 0),
        ([Order(ZOBAL, RUN, mask="coward")], "NO_MASKS", "C04", ZOBAL),
        ([Order(ZOBAL, power=True)], "OTHER_MASK_NEEDED", "C04", ZOBAL),
        ([Order(ZOBAL, power=True, mask="classic")], "OTHER_MASK_NEEDED", "C04", ZOBAL),
        ([Order(0, elements("EFAW"))], "WRONG_ORDER_COUNT", "orders", 0),
        ([Order(0, elements("WW"))], "WRONG_ORDER_COUNT", "orders", 0),
        ([Order(0, Elements(earth=4, air=-1))], "WRONG_ORDER_COUNT", "orders", 0),
        ([Order(0, RUN, (0, 0), pursue=10)], "MOVE_AND_PURSUIT", "orders", 0),
        ([Order(1, RUN, (-2, -11))], "OFF_THE_PITCH", "C06", 1),
        ([Order(ZOBAL, RUN, (-18, 0))], "OFF_THE_PITCH", "C06", ZOBAL),
        ([Order(0, RUN, (9, 0))], "OUT_OF_REACH", "C06", 0),
        ([Order(0, RUN, pursue=15)], "TARGET_NOT_PLAYING", "C08", 0),
        ([Order(0, RUN, pursue=-1)], "TARGET_NOT_PLAYING", "C08", 0),
        ([Order(0, RUN, pursue=1)], "TARGET_NOT_OPPONENT", "C08", 0),
        ([Order(0, RUN, pass_to=5)], "TARGET_NOT_PLAYING", "C13", 0),
        ([Order(0, RUN, pass_to=20)], "TARGET_NOT_PLAYING", "C13", 0),
        ([Order(0, RUN, pass_to=10)], "TARGET_NOT_TEAMMATE", "C13", 0),
        ([Order(0, RUN, pass_to=0)], "TARGET_NOT_TEAMMATE", "C13", 0),
        ([Order(5, RUN)], "PLAYER_NOT_PLAYING", "C02", 5),
        ([Order(0, RUN), Order(0, RUN)], "PLAYER_TWICE", "C02", 0),
    ],
)
def test_an_illegal_order_is_refused_with_its_player_and_rule(table, orders, reason, rule, player):
    given, params = refusal(table.say, 0, GiveOrders(1, tuple(orders)))
    name = table.state.players[player].name
    assert (given, params["rule"], params["player"], params["name"]) == (reason, rule, player, name)


@pytest.mark.parametrize("player", [10, 20, -1])
def test_a_coach_orders_only_his_own_players(table, player):
    assert refusal(table.say, 0, GiveOrders(1, (Order(player, RUN),)))[0] == "NOT_YOUR_PLAYER"


def test_c06_the_furthest_cell_is_allowed_and_the_next_is_refused_with_the_maximum(table):
    table.say(0, GiveOrders(1, (Order(0, RUN, (8, 0)),), confirm=False))
    _, params = refusal(table.say, 0, GiveOrders(1, (Order(0, RUN, (9, 0)),)))
    assert (params["distance"], params["max"]) == (12, 11.97)


def test_c03_each_team_may_cast_one_power_in_the_same_turn(table):
    table.turn(Order(1, power=True), Order(11, power=True))
    assert [p.id for p in table.state.players if not p.charges] == [1, 11]


def test_c03_a_later_request_replaces_the_power_of_an_earlier_one(table):
    table.say(0, GiveOrders(1, (Order(1, power=True),), confirm=False))
    table.turn(Order(2, power=True))
    assert [p.id for p in table.state.players if not p.charges] == [2]


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        ({"hp": 0}, "CASTER_UNAVAILABLE"),
        ({"down": True}, "CASTER_UNAVAILABLE"),
        ({"stun": 3}, "CASTER_UNAVAILABLE"),
        ({"charges": 0}, "NO_CHARGE_LEFT"),
    ],
)
def test_c04_a_caster_is_alive_on_his_feet_and_has_a_charge(table, state, reason):
    table.edit(1, **state)
    assert refusal(table.say, 0, GiveOrders(1, (Order(1, power=True),)))[0] == reason


def test_one_at_no_hp_takes_no_order_and_is_no_target(table):
    table.edit(1, hp=0)
    assert refusal(table.say, 0, GiveOrders(1, (Order(1, RUN, (0, -7)),)))[0] == "PLAYER_OUT"
    assert (
        refusal(table.say, 1, GiveOrders(1, (Order(10, RUN, pursue=1),)))[0] == "TARGET_NOT_PLAYING"
    )


@pytest.mark.parametrize(
    ("placed", "reason", "player"),
    [
        (spots(range(4)), "TEAM_SIZE", None),
        ((*spots(), Spot(5, (-4, 0))), "ZONE_TAKEN", 5),
        (spots(cells=[*CELLS[:4], (-8, 1)]), "ZONE_TAKEN", 4),
        (spots(cells=[(-2, 0), *CELLS[1:]]), "NOT_IN_A_ZONE", 0),
        (spots(cells=[(3, 0), *CELLS[1:]]), "NOT_IN_A_ZONE", 0),
        (spots(cells=[(-3, 11), *CELLS[1:]]), "OFF_THE_PITCH", 0),
        (spots([0, 1, 2, 3, 0]), "PLAYER_TWICE", 0),
        (spots([0, 1, 2, 3, 10]), "NOT_YOUR_PLAYER", 10),
    ],
)
def test_c02_five_players_are_placed_one_in_each_zone(placed, reason, player):
    table = Table()
    given, params = refusal(table.say, 0, Place(1, placed))
    assert (given, params["rule"], params.get("player")) == (reason, "C02", player)


def test_c01_the_limit_on_a_role_holds_on_the_pitch_too():
    blockers = spots([3, 4, ZOBAL, 0, 1])
    Table().say(0, Place(1, blockers))
    reason, params = refusal(
        Table(rules=tuned(team={"pitch_per_role": 2})).say, 0, Place(1, blockers)
    )
    assert (reason, params["rule"], params["player"]) == ("ROLE_LIMIT", "C01", ZOBAL)


def test_c02_a_placement_is_secret_until_both_have_confirmed():
    table = Table()
    before = table.view(1), table.view()
    table.say(0, Place(1, spots(range(5, 10)), confirm=False))
    assert (table.view(1), table.view()) == before and not table.step.records
    table.say(0, Place(1, spots(range(5, 10))))
    assert table.view(1).teams[0].confirmed and not any(p.cell for p in table.view(1).players)
    table.say(1, table.game.legal(table.state, Actor(1))[0])
    assert [p.cell for p in table.view().players[:10]] == [None] * 5 + CELLS


def test_orders_are_secret_until_they_are_played(table):
    before = table.view(1), table.view()
    table.say(0, GiveOrders(1, SAVED, confirm=False))
    assert (table.view(1), table.view()) == before and not table.step.records
    table.wait(100_000)
    assert table.view().stage == "resolving" and table.view().ordering is None
    assert table.view(1).ordering == before[0].ordering
    assert table.work()[0].turn.orders[:2] == SAVED


def test_a_coach_may_take_back_his_confirmation_while_the_other_thinks(table):
    table.say(0, GiveOrders(1, ()))
    table.say(0, GiveOrders(1, SAVED, confirm=False))
    table.say(1, GiveOrders(1, ()))
    assert table.state.stage == "orders"


def test_orders_for_a_turn_that_has_closed_never_land_on_the_next(table):
    table.wait(100_000)
    assert refusal(table.say, 0, GiveOrders(1, SAVED))[0] == "STALE_TURN"
    table.work()
    assert refusal(table.say, 0, GiveOrders(1, SAVED)) == (
        "STALE_TURN",
        {"turn": 2, "stage": "orders"},
    )
    assert refusal(table.say, 0, Place(1, spots()))[0] == "STALE_TURN"
    assert refusal(table.say, 0, GiveOrders(3, SAVED))[0] == "TURN_NOT_OPEN"
    assert refusal(Table().say, 0, GiveOrders(1, ()))[0] == "TURN_NOT_OPEN"
    assert not table.state.teams[0].orders


def test_orders_do_not_outlive_their_turn(table):
    table.turn(*SAVED)
    assert {order.elements for order in table.view(0).ordering.players} == {elements("EFW")}


def test_past_the_limit_on_changes_a_coach_can_still_confirm(table):
    for _ in range(MAX_SAVES):
        table.say(0, GiveOrders(1, (), confirm=False))
    assert refusal(table.say, 0, GiveOrders(1, SAVED, confirm=False))[0] == "TOO_MANY_CHANGES"
    table.say(0, GiveOrders(1, SAVED))
    assert refusal(table.say, 0, GiveOrders(1, ()))[0] == "TOO_MANY_CHANGES"


def test_a_coach_sees_the_reference_the_maximum_and_the_risk_with_his_own_power(table):
    table.edit(3, class_name="xelor")
    table.say(0, GiveOrders(1, (Order(0, RUN, (7, 0)),), confirm=False))
    outlook = table.view(0).ordering.outlooks[0]
    assert (outlook.reference, outlook.maximum, outlook.route[-1]) == (9, 11.97, (7, 0))
    assert outlook.falls == (0, *[0.0057] * 9, 0.1212, 0.2366) and outlook.fall == 0.1212
    table.say(0, GiveOrders(1, (Order(0, RUN, (7, 0)), Order(3, power=True)), confirm=False))
    assert table.view(0).ordering.outlooks[0].fall == 0.0942
    reaches = {reach.elements: reach.maximum for reach in table.view(0).ordering.reaches}
    assert len(reaches) == 20 and reaches[elements("EAW")] == 9.7622


def test_the_forecast_of_a_pass_is_what_the_turn_then_rolls_against(table):
    table.step = replace(table.step, state=replace(table.state, carrier=3, ball=CELLS[3]))
    orders = Order(3, elements("AEE"), pass_to=0), Order(0, elements("AWW"), (-3, -8))
    table.say(0, GiveOrders(1, orders, confirm=False))
    expected = table.view(0).ordering.outlooks[3].passing
    turn = table.turn(*orders)
    [flight], [throw] = told(turn, Thrown), tries(turn, "throw")
    assert expected.gets_ball and expected.aim == flight.aim not in ((-3, 0), (-3, -8))
    assert (expected.throw, expected.catch) == (throw.chance, 0.78)
    assert told(turn, Moved, player=0)[0].risk == 0.0061


def test_the_forecast_says_who_would_not_get_the_ball_or_get_up(table):
    table.edit(2, down=True)
    orders = Order(3, elements("EEE"), pass_to=1), Order(2, elements("EEE"), (0, 7))
    table.say(0, GiveOrders(1, orders, confirm=False))
    _, _, lying, passer, _ = table.view(0).ordering.outlooks
    assert lying.stays_down and not lying.route
    assert (passer.passing.gets_ball, passer.passing.catch) == (False, 0)


@pytest.mark.parametrize(
    "command",
    [
        '{"type": "orders", "players": []}',
        '{"type": "orders", "turn": 1, "players": [{"player": 0, "elements": {"wood": 3}}]}',
        '{"type": "orders", "turn": 1, "players": [{"player": 0, "to": [1]}]}',
        '{"type": "orders", "turn": 1, "players": [{"player": 0, "to": [1e99, 0]}]}',
        '{"type": "orders", "turn": 1, "players": [{"player": 0, "move": [1, 1]}]}',
    ],
)
def test_a_malformed_command_is_not_read(command):
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(command, type=GiveOrders | Place)


def test_the_forecast_shows_the_way_round_a_player_and_where_there_is_none(table):
    table.edit(3, cell=(-3, 2))
    table.edit(2, cell=(-1, 7))
    orders = Order(0, RUN, (-3, 10)), Order(2, RUN, (5, 7)), Order(ZOBAL, RUN, pursue=10)
    table.edit(12, cell=(2, 7))
    table.say(0, GiveOrders(1, orders, confirm=False))
    shut, _, round_about, _, pursuer = table.view(0).ordering.outlooks
    assert (shut.blocked_at, shut.route[-1], shut.fall) == ((-3, 2), (-3, 10), 0.1212)
    assert round_about.blocked_at is None and (2, 7) not in round_about.route
    assert (pursuer.blocked_at, len(pursuer.route)) == (None, 11)


def test_the_forecast_does_not_take_the_other_teams_ball_for_loose(table):
    fetch = GiveOrders(1, (Order(0, elements("FFW"), (2, 0), pass_to=1),), confirm=False)
    table.say(0, fetch)
    assert table.view(0).ordering.outlooks[0].passing.gets_ball
    held = replace(table.state, carrier=10, ball=table.state.players[10].cell)
    table.step = replace(table.step, state=held)
    assert not table.view(0).ordering.outlooks[0].passing.gets_ball
