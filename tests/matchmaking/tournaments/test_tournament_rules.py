"""What needs no server: a player's count, and the calendar."""

from datetime import datetime

import pytest

from kermesse.matchmaking.v1.tournaments_pb2 import Format, Window
from kermesse_core.instants import HOUR
from kermesse_matchmaking.tournaments.calendar import next_occurrence
from kermesse_matchmaking.tournaments.series.progress import Progress, score

USUAL = Format(matches=10, replays=2)


def play(*deals):
    """A negative number is a deal worth that much, dropped."""
    progress, scores = Progress(), []
    for deal in deals:
        progress, kind, experience = score(progress, USUAL, abs(deal), dropped=deal < 0)
        scores.append((kind, experience))
    return progress, scores


def at(moment):
    return int(datetime.fromisoformat(moment).timestamp()) * 1000


def test_ten_deals_count_and_an_eleventh_is_unscored():
    progress, scores = play(*[100] * 10, 200, -200)
    assert scores == [("counted", 100)] * 10 + [("sat_in", 0)] * 2
    assert progress == Progress(finished=10)


def test_a_dropped_deal_is_not_one_of_the_ten_and_earns_nothing():
    progress, scores = play(-200)
    assert scores == [("dropped", 0)]
    assert progress.left(USUAL) == 10


@pytest.mark.parametrize(("dropped", "replay", "earned"), [(10, 200, 10), (200, 50, 50)])
def test_a_replay_scores_no_more_than_the_dropped_deal_would_have(dropped, replay, earned):
    assert play(-dropped, replay, 200)[1][1:] == [("replayed", earned), ("counted", 200)]


def test_dropping_a_replay_does_not_raise_its_cap():
    assert play(-10, -200, 200)[1][-1] == ("replayed", 10)


def test_a_third_dropped_deal_is_not_replayed_so_ten_cannot_be_reached():
    progress, scores = play(-10, 10, -10, 10, -10, *[100] * 8)
    assert scores[5:] == [("counted", 100)] * 7 + [("sat_in", 0)]
    assert (progress.finished, progress.left(USUAL)) == (9, 0)


def test_a_window_is_this_weeks_until_it_closes():
    window = Window(weekday=6, opens_minute=23 * 60, minutes=120, zone="Europe/Moscow")
    opens_at = at("2027-01-02T23:00+03:00")
    for now in ("2026-12-27T01:00+03:00", "2027-01-03T00:59+03:00"):
        assert next_occurrence(window, at(now))[1:] == (opens_at, opens_at + 2 * HOUR)


@pytest.mark.parametrize("first", ["2027-03-21", "2027-10-24"])
def test_a_window_has_one_tournament_a_week_when_the_clocks_change(first):
    window = Window(weekday=7, opens_minute=150, minutes=10, zone="Europe/Paris")
    start = at(f"{first}T00:00Z")
    moments = range(start, start + 14 * 24 * HOUR, HOUR // 6)
    days = sorted(day for day, *_ in {next_occurrence(window, now) for now in moments})
    assert [(day - days[0]).days for day in days] == [0, 7, 14]
