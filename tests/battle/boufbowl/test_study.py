"""The part of the study in docs/boufbowl-figures.md that has targets on a thousand matches."""

from functools import partial

import pytest

from bench.boufbowl import study

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]
play = partial(map, study.play_one)


def share(cell):
    return float(cell.partition("%")[0])


def test_a_match_has_two_to_six_touchdowns_and_neither_side_is_favoured():
    _, matches, touchdowns, _, first_side, *_ = study.equals(play, "easy", 1000)
    assert matches == 1000 and 2 <= float(touchdowns) <= 6 and 47 <= share(first_side) <= 53


@pytest.mark.parametrize(
    ("better", "worse", "count"), [("easy", "runner", 400), ("hard", "easy", 40)]
)
def test_the_abler_bot_wins(better, worse, count):
    sides = partial(study.Side, better), partial(study.Side, worse)
    assert share(study.duel(play, f"{better} {worse}", count, *sides)[-1]) > 57
