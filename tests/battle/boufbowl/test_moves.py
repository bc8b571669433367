from pytest import approx, mark

from kermesse_battle.boufbowl.rules.events import Fought, Moved, Status, Touchdown
from tests.battle.boufbowl.pitch import after, man, noise, play, strides, told, tries, tuned


@mark.parametrize(
    ("orders", "cells_a_second"), [("WWW", 4.7), ("EEE", 2.9), ("AAA", 3.8), ("FFF", 3.5)]
)
def test_speed_follows_the_water_stat_and_the_orders(orders, cells_a_second):
    turn = play(man(0, "cra", (0, 0), orders, to=(6, 0)))
    steps = [step for step, _ in strides(turn, 0)]
    assert steps == [-(-cell * 100 // round(10 * cells_a_second)) for cell in range(1, 7)]


def test_a_runner_steps_round_a_standing_player_when_a_path_as_short_exists():
    free = [cell for _, cell in strides(play(man(0, "cra", (0, 0), "WWW", to=(6, 0))), 0)]
    for blocked in free[:-1]:
        turn = play(man(0, "cra", (0, 0), "WWW", to=(6, 0)), man(1, "iop", blocked))
        path = [cell for _, cell in strides(turn, 0)]
        assert len(path) == 6 and path[-1] == (6, 0) and blocked not in path


def test_he_turns_early_when_the_nearer_way_is_shut_further_on():
    wall = man(1, "iop", (3, -1)), man(2, "iop", (3, -2))
    turn = play(man(0, "cra", (0, 0), "WWW", to=(6, 0)), *wall, man(3, "iop", (3, 0)))
    assert [cell for _, cell in strides(turn, 0)][2:] == [(3, 1), (4, 1), (5, 0), (6, 0)]


def test_with_no_path_as_short_he_waits_and_goes_on_once_it_clears():
    runner = man(0, "cra", (0, 0), "WWW", to=(0, 4))
    assert after(play(runner, man(1, "iop", (0, 2))), 0).cell == (0, 1)
    turn = play(runner, man(1, "iop", (0, 2), to=(2, 2), stun=20))
    assert after(turn, 0).cell == (0, 4)
    assert strides(turn, 0)[1][0] > strides(turn, 1)[0][0] > 20


def test_the_turns_draw_gives_a_cell_that_two_reach_together():
    both = man(0, "cra", (0, -2), "WWW", to=(0, 0)), man(1, "cra", (0, 2), "WWW", to=(0, 0))
    assert after(play(*both), 0).cell == (0, 0)
    assert after(play(*reversed(both)), 1).cell == (0, 0)


def test_a_pursuer_aims_again_at_each_step():
    turn = play(man(0, "iop", (0, 0), "WWW", pursue=10), man(10, "cra", (6, 0), to=(6, 6)))
    assert told(turn, Fought) and after(turn, 0).cell[1] >= 3


def test_a_pursuit_stops_at_the_maximum():
    turn = play(man(0, "iop", (0, 0), pursue=10), man(10, "cra", (14, 0)), fall=0.99)
    assert len(strides(turn, 0)) == 7 and not after(turn, 0).down
    assert [(it.distance, it.roll, it.earned) for it in told(turn, Moved)] == [(7, 0.99, 0)]


@mark.parametrize(("roll", "cells"), [(0.005, 1), (0.006, 10), (0.117, 10), (0.118, 11)])
def test_c06_one_roll_fells_him_at_the_first_cell_whose_risk_exceeds_it(roll, cells):
    """The risk is 0.0056 up to nine cells, 0.1178 at ten and 0.2300 at eleven."""
    turn = play(man(0, "cra", (0, 0), "WWW", to=(11, 0)), fall=roll)
    [fall] = told(turn, Moved, fell=True)
    assert len(strides(turn, 0)) == fall.distance == cells


def test_c06_the_steps_risks_do_not_add_up_and_standing_still_risks_nothing():
    assert after(play(man(0, "cra", (0, 0), "WWW", to=(11, 0)), fall=0.231), 0).cell == (11, 0)
    assert not play(man(0, "cra", (0, 0), to=(0, 0)), man(1, "cra", (5, 5)), fall=1e-9).events


def test_c06_the_water_stat_helps_whatever_the_orders():
    def falls(class_name):
        return told(play(man(0, class_name, (0, 0), to=(7, 0)), fall=0.2), Moved, fell=True)

    assert falls("sram") and not falls("sadida")


def test_c06_a_carrier_who_falls_drops_the_ball_beside_him():
    turn = play(man(0, "cra", (0, 0), to=(0, 4)), carrier=0, fall=0.001)
    assert (turn.after.ball, turn.after.carrier, after(turn, 0).cell) == ((0, 0), None, (0, 1))


def test_a_dropped_ball_never_leaves_the_pitch():
    for roll in (0.01, 0.3, 0.6, 0.99):
        turn = play(man(0, "cra", (-17, -9), to=(-17, -10)), carrier=0, fall=0.001, drop=roll)
        assert turn.after.ball in {(-17, -9), (-16, -10), (-16, -9)}


def test_c06_a_large_success_gives_one_point_to_the_next_ball_test_only():
    fetch = man(0, "sacrieur", (0, 0), "AAE", to=(0, 1))
    plain = play(fetch, ball=(0, 2), pickup=0.9)
    lucky = play(fetch, ball=(0, 2), pickup=0.9, fall=0.9)
    assert [test.bonus for test in tries(plain, "pickup")] == [0, 0]
    assert told(lucky, Moved)[0].quality == approx(3.459 * (2.1972 + 4.9345), abs=0.01)
    assert [(test.bonus, test.chance) for test in tries(lucky, "pickup")] == [
        (1, 0.7831),
        (0, 0.73),
    ]


def test_c06_the_point_goes_to_a_fight_too_but_not_before_the_move_is_over():
    target = man(10, "cra", (0, 3))
    [reached] = told(play(man(0, "iop", (0, 0), pursue=10), target, fall=0.9), Fought)
    [passing] = told(play(man(0, "iop", (1, 0), to=(1, 6)), target, fall=0.9), Fought)
    assert (reached.attack, reached.attack_bonus, passing.attack) == (36, 1, 35)


def test_c07_getting_up_takes_a_water_order_and_half_a_second():
    without = play(man(0, "cra", (0, 0), "EFA", to=(3, 0), down=True), ball=(0, 1))
    assert after(without, 0).down and not without.events and not without.tracks
    turn = play(man(0, "cra", (0, 0), "EFW", to=(3, 0), down=True))
    assert [event.step for event in told(turn, Status, cause="rose")] == [5]
    assert strides(turn, 0)[0][0] > 5 and after(turn, 0).cell == (3, 0)


def test_c07_one_who_falls_gets_up_in_the_same_turn_only_with_water_and_runs_no_further():
    dry = play(man(0, "cra", (0, 0), "EEE", to=(0, 5)), fall=0.001)
    wet = play(man(0, "cra", (0, 0), "EEW", to=(0, 5)), fall=0.001)
    assert after(dry, 0).down and not after(wet, 0).down
    fell, rose = told(wet, Status)
    assert rose.step == fell.step + 5 and after(wet, 0).cell == (0, 1)


@mark.parametrize(("class_name", "steps"), [("sram", 14), ("cra", 10), ("sadida", 5)])
def test_c17_water_shortens_a_stun_and_he_then_takes_up_his_order(class_name, steps):
    turn = play(man(0, class_name, (0, 0), to=(0, -4)), man(10, "iop", (0, 1)))
    stunned, recovered = told(turn, Status)
    assert (stunned.stun, recovered.step, recovered.cause) == (steps, 1 + steps, "recovered")
    assert strides(turn, 0)[0][0] > steps and after(turn, 0).cell == (0, -4)


def test_c17_a_stun_carries_into_the_next_turn():
    late = play(man(0, "cra", (0, 0)), man(10, "iop", (0, 1), stun=95))
    assert late.steps == 100 and after(late, 0).stun == 5 and not after(late, 0).down
    following = play(man(0, "cra", (0, 0), "FFF", stun=5), ball=(0, 1))
    assert [event.step for event in tries(following, "pickup")] == [5]


def test_c17_a_receiver_may_recover_before_the_pass_arrives():
    def catches(stun):
        men = man(0, "cra", (0, 0), "AAA", pass_to=1), man(1, "cra", (8, 0), "AEE", stun=stun)
        return tries(play(*men, carrier=0), "catch")

    assert catches(11) and not catches(12)


def test_c17_one_at_no_hp_neither_moves_nor_fights_nor_plays_the_ball():
    fallen = man(0, "iop", (0, 0), "FWW", to=(3, 0), hp=0)
    turn = play(fallen, man(10, "cra", (0, 1)), ball=(0, -1))
    assert not turn.events and not turn.tracks


def test_the_goal_line_is_not_enough_and_the_end_zone_ends_the_turn():
    other = man(1, "cra", (0, 0), to=(6, 0))
    assert play(man(0, "cra", (14, 0), "WWW", to=(16, 0)), carrier=0).touchdown is None
    turn = play(man(0, "cra", (14, 0), "WWW", to=(17, 0)), other, carrier=0)
    assert turn.touchdown == 0 and told(turn, Touchdown) == [Touchdown(7, 0, 0)] and turn.steps == 7
    assert after(turn, 1).cell != (6, 0)


def test_nobody_scores_in_his_own_end_zone_or_without_the_ball():
    assert play(man(0, "cra", (-14, 0), "WWW", to=(-17, 0)), carrier=0).touchdown is None
    assert play(man(0, "cra", (14, 0), "WWW", to=(17, 0))).touchdown is None
    assert play(man(10, "cra", (-14, 0), "WWW", to=(-17, 0)), carrier=10).touchdown == 1


def test_a_ball_picked_up_in_the_end_zone_scores():
    assert play(man(0, "cra", (17, 0), "FFF"), ball=(17, 1)).touchdown == 0


def test_a_carrier_who_falls_or_is_beaten_as_he_crosses_does_not_score():
    dash = man(0, "cra", (16, 0), "EEE", to=(17, 0))
    assert play(dash, carrier=0, fall=0.001).touchdown is None
    assert play(dash, man(10, "iop", (17, 1)), carrier=0).touchdown is None
    assert play(dash, man(10, "iop", (17, 1)), carrier=0, fight=noise(-12)).touchdown == 0


def test_a_turn_has_at_most_a_hundred_steps():
    slow = tuned(speed={"base": 0.5, "per_water": 0.0})
    turn = play(man(0, "cra", (0, 0), "FFF", to=(7, 0)), rules=slow)
    assert strides(turn, 0)[-1][0] == 100 and len(strides(turn, 0)) == 5
