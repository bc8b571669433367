from pytest import mark

from bench.boufbowl import RULES
from kermesse_battle.boufbowl.rules import chances, hexes
from kermesse_battle.boufbowl.rules.elements import Elements
from kermesse_battle.boufbowl.rules.events import (
    BallMoved,
    Fought,
    PassCalledOff,
    Status,
    Thrown,
)
from tests.battle.boufbowl.pitch import after, elements, man, noise, play, strides, told, tries

MISS, BOTCH = 0.995, 1 - 1e-9
PASSER = man(0, "cra", (0, -5), "AEE", pass_to=1)
RECEIVER = man(1, "iop", (0, 4), "AEE")


def chances_of(turn, kind):
    return [test.chance for test in tries(turn, kind)]


def test_c10_the_ball_is_picked_up_from_the_next_cell_with_a_fire_or_an_air_order():
    def holder(cell, orders):
        return play(man(0, "cra", cell, orders), ball=(0, 0)).after.carrier

    assert holder((0, 1), "FEE") == holder((0, 0), "AEE") == 0
    assert holder((0, 2), "FFF") is holder((0, 1), "EWW") is None


def test_c10_fire_is_spent_first_with_its_stat_and_spent_orders_still_give_their_bonus():
    turn = play(man(0, "sacrieur", (0, 0), "FAE"), ball=(0, 1), pickup=MISS)
    assert [(t.spent, t.chance) for t in tries(turn, "pickup")] == [("fire", 0.91), ("air", 0.73)]
    assert turn.after.ball == (0, 1) and turn.after.carrier is None


def test_c10_each_living_neighbour_of_either_team_takes_five_points():
    crowd = (
        man(1, "iop", (0, -1)),
        man(10, "iop", (1, 0), down=True),
        man(11, "iop", (-1, 0), hp=0),
        man(2, "iop", (0, 2)),
    )
    [test] = tries(play(man(0, "cra", (0, 0), "FEE"), *crowd, ball=(0, 1)), "pickup")
    assert (test.near, test.chance) == (2, 0.59)


def test_c10_a_runner_picks_it_up_in_passing_and_carries_it_on():
    turn = play(man(0, "cra", (0, 0), "FWW", to=(0, 7)), ball=(0, 3))
    assert (turn.after.carrier, turn.after.ball) == (0, (0, 7))


def test_c11_each_fight_lost_in_the_turn_takes_five_points_even_one_that_cost_no_hp():
    bullies = man(10, "iop", (0, -1)), man(11, "iop", (1, -1))
    turn = play(man(0, "cra", (0, 0), "FEE", to=(0, 4)), *bullies, ball=(0, 5), fight=noise(-5))
    [test] = tries(turn, "pickup")
    assert after(turn, 0).hp == 16 and (test.lost, test.near, test.chance) == (2, 0, 0.59)
    again = play((after(turn, 0), man(0, "cra", None, "FEE")[1]), ball=(0, 5))
    assert chances_of(again, "pickup") == [0.69]


def test_c12_a_pass_is_a_throw_and_then_a_catch():
    turn = play(PASSER, RECEIVER, carrier=0)
    assert (chances_of(turn, "throw"), chances_of(turn, "catch")) == ([0.85], [0.69])
    assert turn.after.carrier == 1
    dropped = play(PASSER, RECEIVER, carrier=0, catch=MISS)
    assert (dropped.after.carrier, dropped.after.ball) == (None, (0, 4))


def test_c12_air_orders_limit_the_catches_and_a_throw_needs_none():
    def catches(orders):
        men = man(0, "cra", (0, -5), "EEE", pass_to=1), man(1, "iop", (0, 2), orders)
        return len(tries(play(*men, carrier=0, catch=MISS), "catch"))

    assert [catches(orders) for orders in ("EEE", "AEE", "AAA")] == [0, 1, 3]


def test_c12_a_receiver_who_drops_it_can_still_pick_it_up_with_fire():
    turn = play(PASSER, man(1, "iop", (0, 4), "AFE"), carrier=0, catch=MISS)
    assert [test.spent for test in tries(turn, "pickup")] == ["fire"] and turn.after.carrier == 1


@mark.parametrize(("roll", "cell"), [(0.01, (0, -5)), (0.34, (0, -2)), (0.8, (0, 2))])
def test_c12_a_failed_throw_lands_at_a_drawn_point_of_its_path(roll, cell):
    passer = man(0, "cra", (0, -5), "EEE", pass_to=1)
    turn = play(passer, RECEIVER, carrier=0, throw=0.9, landing=roll)
    assert (turn.after.ball, turn.after.carrier) == (cell, None) and not tries(turn, "catch")


def test_c12_beyond_the_range_it_is_thrown_and_falls_short_whatever_the_roll():
    far = man(1, "iop", (0, 10), "AAA")
    turn = play(PASSER, far, carrier=0, throw=0.001, landing=0.999)
    [test] = tries(turn, "throw")
    assert (test.chance, test.success, test.grade, test.distance) == (0, False, "normal", 15)
    assert turn.after.ball == (0, 5)


def test_c12_a_critical_failure_stuns_a_thrower_and_costs_no_hp():
    turn = play(PASSER, RECEIVER, carrier=0, throw=BOTCH)
    assert told(turn, Status, cause="fumble") == [Status(3, 0, "fumble", 16, 0, 0, 10, False)]
    assert not told(play(PASSER, RECEIVER, carrier=0, throw=MISS), Status)


@mark.parametrize(
    ("kind", "men", "held"),
    [
        ("pickup", [man(1, "iop", (0, -9), "FFF")], None),
        ("catch", [PASSER, man(1, "iop", (0, 4), "AAA")], 0),
        ("intercept", [PASSER, RECEIVER, man(10, "iop", (0, -2), "FFF")], 0),
    ],
)
def test_c12_a_critical_failure_knocks_down_whoever_reached_for_it_and_ends_his_attempts(
    kind, men, held
):
    turn = play(*men, carrier=held, **{kind: BOTCH})
    [test] = tries(turn, kind)
    assert after(turn, test.player).down and after(turn, test.player).hp == 16


def test_c12_a_missed_interception_does_not_end_the_flight():
    turn = play(PASSER, RECEIVER, man(10, "iop", (0, -2), "FEE"), carrier=0, intercept=MISS)
    assert len(tries(turn, "intercept")) == 1 and turn.after.carrier == 1


def test_c13_passes_prepared_before_the_ball_comes_make_a_chain():
    turn = play(
        man(0, "cra", (0, 0), "FAA", pass_to=1),
        man(1, "xelor", (6, 0), "AAA", pass_to=2),
        man(2, "eniripsa", (12, 0), "AAA", pass_to=3),
        man(3, "sadida", (17, 0), "AAA"),
        ball=(0, 1),
    )
    assert [event.carrier for event in told(turn, BallMoved)] == [0, 1, 2, 3]
    taken, thrown = told(turn, BallMoved), told(turn, Thrown)
    assert [throw.step - got.step for got, throw in zip(taken, thrown, strict=False)] == [3, 3, 3]
    assert turn.touchdown == 0


def test_c13_each_order_throws_once():
    men = man(0, "cra", (0, 0), "AAA", pass_to=1), man(1, "cra", (5, 0), "AAA", pass_to=0)
    turn = play(*men, carrier=0)
    assert len(told(turn, Thrown)) == 2 and turn.after.carrier == 0


@mark.parametrize(("orders", "steps"), [("EEE", 12), ("AEE", 11), ("AAA", 9)])
def test_c13_each_air_order_makes_the_flight_a_tenth_faster(orders, steps):
    [flight] = told(play(man(0, "cra", (0, -5), orders, pass_to=1), RECEIVER, carrier=0), Thrown)
    assert flight.arrives - flight.step == steps


@mark.parametrize(
    ("roll", "points", "chance"), [(0.6, 1, 0.7278), (0.01, 2, 0.7811), (1e-5, 3, 0.8265)]
)
def test_c13_a_catch_gives_the_next_throw_one_two_or_three_points(roll, points, chance):
    relay = man(1, "iop", (0, 4), "AEE", pass_to=2), man(2, "cra", (6, 4), "AAA")
    test = tries(play(PASSER, *relay, carrier=0, catch=[roll]), "throw")[1]
    assert test.bonus == points and abs(test.chance - chance) < 0.004


def test_c13_the_clamp_comes_after_the_bonus():
    """Clamped first, a raw 2 % would be 5 % and then rise to 6.6 %."""
    assert chances.pickup(RULES, Elements(fire=4), elements("FEE"), near=7, lost=4, bonus=1) == 0.05
    assert chances.throw(RULES, Elements(air=16), elements("AEE"), 2, bonus=3) == 0.99


def test_c14_a_pass_that_would_arrive_after_the_last_step_is_not_thrown():
    def late(stun):
        passer = man(0, "cra", (0, -5), "FAE", pass_to=1, stun=stun)
        return play(passer, RECEIVER, ball=(0, -5))

    assert told(late(86), Thrown)[0].arrives == 100 and late(86).after.carrier == 1
    assert told(late(87), PassCalledOff) == [PassCalledOff(90, 0, "too_late")]
    assert late(87).after.carrier == 0 and not tries(late(87), "throw")


def test_c15_a_contact_cancels_a_pass_in_preparation_even_if_the_carrier_wins():
    turn = play(PASSER, RECEIVER, man(10, "cra", (0, -6), "WWW"), carrier=0)
    assert told(turn, Fought)[0].winner == 0
    assert told(turn, PassCalledOff) == [PassCalledOff(1, 0, "contact")]
    assert turn.after.carrier == 0


def test_c15_a_pass_that_has_left_flies_on():
    turn = play(PASSER, RECEIVER, man(10, "iop", (0, -7), pursue=0), carrier=0)
    [flight], [fight] = told(turn, Thrown), told(turn, Fought)
    assert flight.step < fight.step < flight.arrives and turn.after.carrier == 1


def test_c15_a_fight_before_he_has_the_ball_does_not_cost_him_his_pass():
    passer = man(0, "cra", (0, -5), "FEE", pass_to=1)
    turn = play(passer, RECEIVER, man(10, "iop", (0, -6)), ball=(0, -4), fight=noise(-5))
    assert told(turn, Fought)[0].winner == 10 and turn.after.carrier == 1


def test_c15_one_who_gets_the_ball_back_prepares_his_pass_again():
    passer = man(0, "cra", (0, -5), "FEE", pass_to=1)
    turn = play(passer, RECEIVER, man(10, "iop", (0, -6)), carrier=0, fight=noise(-5))
    assert told(turn, PassCalledOff) and turn.after.carrier == 1


def test_c15_the_throw_waits_while_the_two_close_and_leaves_at_once_when_they_part():
    closing = play(PASSER, man(1, "iop", (0, 4), "AEE", to=(0, -1)), carrier=0)
    [flight] = told(closing, Thrown)
    assert flight.step == strides(closing, 1)[-1][0] and flight.aim == (0, -1)
    parting = play(PASSER, man(1, "iop", (0, 0), "AEE", to=(0, 5)), carrier=0)
    assert told(parting, Thrown)[0].step == 3


def test_c15_it_waits_for_a_fast_passer_to_close_on_a_slow_receiver():
    passer = man(0, "sadida", (-12, 0), "WWW", to=(-3, 0), pass_to=1)
    turn = play(passer, man(1, "iop", (-2, 0), "AEE", to=(2, 0)), carrier=0)
    assert tries(turn, "throw")[0].distance == 5 and turn.after.carrier == 1


def test_c15_the_aim_follows_a_receiver_who_runs_behind_a_teammate():
    passer, runner = (
        man(0, "cra", (6, 0), "AAA", pass_to=1),
        man(1, "cra", (0, 0), "AWW", to=(0, 8)),
    )
    turn = play(passer, runner, man(2, "cra", (0, 2), "AWW", to=(0, 10)), carrier=0)
    assert told(turn, Thrown)[0].aim == told(play(passer, runner, carrier=0), Thrown)[0].aim
    assert tries(turn, "catch")


def test_c15_a_waiting_throw_leaves_in_time_to_arrive():
    turn = play(PASSER, man(1, "iop", (0, 4), "AEE", to=(0, -1), stun=88), carrier=0)
    [flight] = told(turn, Thrown)
    assert flight.step > 85 and flight.arrives <= 100 and turn.after.carrier == 1


def test_c15_it_is_aimed_at_where_the_receiver_will_be():
    turn = play(PASSER, man(1, "sadida", (3, 0), "AWW", to=(11, 0)), carrier=0)
    [flight] = told(turn, Thrown)
    there = [cell for step, cell in strides(turn, 1) if step <= flight.arrives][-1]
    assert flight.aim == there and hexes.distance(there, (3, 0)) > 3
    assert (turn.after.carrier, turn.after.ball) == (1, (11, 0))


def test_a_receiver_who_is_stopped_on_his_way_is_not_where_it_comes_down():
    runner = man(1, "sadida", (3, 0), "AWW", to=(11, 0))
    turn = play(PASSER, runner, man(10, "iop", (6, 1), pursue=1), carrier=0)
    assert not tries(turn, "catch") and told(turn, BallMoved)[0].cause == "landed"


def test_no_pass_is_thrown_to_one_who_has_lost_his_last_hp():
    men = PASSER, man(1, "cra", (0, 4), "AAA", hp=1), man(10, "iop", (0, 5), pursue=1)
    turn = play(*men, carrier=0)
    assert told(turn, PassCalledOff)[0].cause == "receiver_out" and turn.after.carrier == 0


@mark.parametrize(
    ("cell", "can"),
    [
        ((0, -3), True),
        ((1, -3), True),
        ((0, 2), True),
        ((2, -3), False),  # two cells from the line
        ((0, -7), False),  # behind the passer
        ((1, -1), False),  # under the high middle
    ],
)
def test_c16_it_is_intercepted_beside_its_path_where_it_is_low(cell, can):
    turn = play(PASSER, RECEIVER, man(10, "iop", cell, "FEE"), carrier=0)
    assert turn.after.carrier == (10 if can else 1)


def test_c16_being_beside_the_passer_is_not_enough():
    beside = man(10, "cra", (0, -4), "FFF", stun=4)
    turn = play(PASSER, RECEIVER, beside, carrier=0, fight=noise(-30))
    assert told(turn, Fought)[0].winner == 10
    assert not tries(turn, "intercept") and turn.after.carrier == 1


def test_c16_it_takes_an_active_opponent_and_his_fire_orders_limit_his_attempts():
    def attempts(id, orders, **state):
        other = man(id, "iop", (0, -3), orders, **state)
        return chances_of(play(PASSER, RECEIVER, other, carrier=0, intercept=MISS), "intercept")

    assert (attempts(10, "FAA"), attempts(10, "FFA")) == ([0.72], [0.82, 0.82])
    assert attempts(10, "AAA") == attempts(2, "FFF") == attempts(10, "FFF", down=True) == []
