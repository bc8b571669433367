"""What needs no server: who meets whom in a cup, its bracket, and its hours."""

from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kermesse.matchmaking.v1.tournaments_pb2 import Cup, Window
from kermesse_core.instants import HOUR, MINUTE, SECOND
from kermesse_matchmaking.tournaments.calendar import next_occurrence
from kermesse_matchmaking.tournaments.cup import bracket
from kermesse_matchmaking.tournaments.cup.pairs import Seeker, pair_off

CUP = Cup(qualifiers=4, round_ms=15 * MINUTE, win=3, draw=1, loss=0, scored_meetings=2)


def at(moment):
    return int(datetime.fromisoformat(moment).timestamp()) * 1000


def paired_after(*seekers):
    """The seconds until a pair is made, and the pairs then."""
    return next((s, pairs) for s in range(600) if (pairs := pair_off(seekers, CUP, s * SECOND)))


@pytest.mark.parametrize(
    "openings",
    [
        ("2027-03-20T13:00Z", "2027-03-27T13:00Z", "2027-04-03T12:00Z"),
        ("2027-10-23T12:00Z", "2027-10-30T12:00Z", "2027-11-06T13:00Z"),
    ],
)
def test_c20_each_saturday_has_one_cup_at_14_in_paris_when_the_clocks_change(openings):
    window = Window(weekday=6, opens_minute=14 * 60, minutes=210, zone="Europe/Paris")
    moments = range(at(openings[0]), at(openings[-1]), HOUR // 2)
    found = sorted({next_occurrence(window, now) for now in moments})
    assert [(str(each.day), each.opens_at, each.closes_at) for each in found] == [
        (opening[:10], at(opening), at(opening) + 210 * MINUTE) for opening in openings
    ]


def test_c20_the_nearest_in_points_are_paired_first():
    seekers = [Seeker(name, points, 0) for name, points in zip("abcd", (9, 0, 7, 3), strict=True)]
    assert pair_off(seekers, CUP, HOUR) == [("a", "c"), ("b", "d")]


@pytest.mark.parametrize(("gap", "seconds"), [(0, 0), (3, 0), (4, 15), (6, 15), (7, 30), (60, 45)])
def test_c20_a_wider_gap_in_points_is_accepted_after_a_longer_wait(gap, seconds):
    assert paired_after(Seeker("a", gap, 0), Seeker("b", 0, 0))[0] == seconds


def test_c20_any_other_opponent_comes_before_an_immediate_rematch():
    ann, bob = Seeker("a", 1, 0, ["b"]), Seeker("b", 1, 0, ["a"])
    far_ahead = Seeker("c", 30, 0)
    assert paired_after(ann, bob, far_ahead) == (45, [("a", "c")])
    assert pair_off([ann, bob, far_ahead], CUP, HOUR) == [("a", "c")]
    assert paired_after(ann, bob) == (60, [("a", "b")])


def test_c20_it_is_a_rematch_until_both_have_met_someone_else():
    ann = Seeker("a", 0, 0, ["b", "c"])
    assert paired_after(ann, Seeker("b", 0, 0, ["a"]))[0] == 60
    assert paired_after(ann, Seeker("b", 0, 0, ["a", "c"]))[0] == 0


def test_c20_two_whose_matches_no_longer_score_meet_last_of_all():
    ann, bob = Seeker("a", 0, 0, ["b", "b", "c"]), Seeker("b", 0, 0, ["a", "a", "d"])
    assert paired_after(ann, bob)[0] == 120
    assert pair_off([ann, bob, Seeker("c", 9, 0, ["a"])], CUP, HOUR) == [("b", "c")]


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 40), st.lists(st.sampled_from("012345"))), max_size=9))
def test_c20_after_two_minutes_one_at_most_is_left_and_nobody_is_paired_twice(drawn):
    seekers = [Seeker(str(n), points, 0, met) for n, (points, met) in enumerate(drawn)]
    seated = [each for pair in pair_off(seekers, CUP, 2 * MINUTE) for each in pair]
    assert len(set(seated)) == len(seated) == len(seekers) // 2 * 2


@pytest.mark.parametrize(
    ("qualified", "ties"),
    [(4, [[1, 4], [2, 3]]), (3, [[1], [2, 3]]), (2, [[1], [2]]), (1, [[1], []])],
)
def test_c20_the_semi_finals_are_1_4_and_2_3_with_byes_for_the_best(qualified, ties):
    assert bracket.first_round(CUP, qualified) == ties


def test_c20_a_larger_bracket_keeps_the_best_two_apart_until_the_final():
    assert bracket.first_round(Cup(qualifiers=6), 6) == [[1], [4, 5], [2], [3, 6]]
    assert bracket.next_round([1, 5, 7, 3]) == [[1, 5], [3, 7]]


def test_c20_two_rounds_of_15_minutes_follow_and_a_late_match_gets_a_whole_one():
    closes_at = at("2027-01-02T17:30+01:00")

    def stops(round, start):
        stops_at = bracket.stops_at(CUP, closes_at, round, at(f"2027-01-02T{start}+01:00"))
        return (stops_at - closes_at) / MINUTE

    assert bracket.rounds(CUP) == 2
    assert [stops(1, "17:30:02"), stops(2, "17:40"), stops(2, "17:46")] == [15, 30, 30]
    assert [stops(1, "17:33"), stops(2, "19:00")] == [18, 105]


def test_c21_a_knockout_draw_goes_to_the_better_qualifier():
    assert [bracket.winner([2, 3], merits) for merits in ((1, 1), (0, 2), (2, 0))] == [2, 3, 2]
