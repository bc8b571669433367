"""A small run of the study whose tables are in docs/ardoise-figures.md."""

import pytest

from bench.ardoise.study import study
from kermesse_battle.ardoise.rules.slates import UNITS


def column(table, title):
    head, _, *rows = (line.strip("| ").split(" | ") for line in table.splitlines())
    return [float(row[head.index(title)].rstrip("%")) for row in rows]


@pytest.mark.long
@pytest.mark.timeout(600)
def test_better_sums_and_a_wider_search_win_more_and_every_unit_finds_buyers():
    accuracies, efforts, house, units = study(1000)
    for table in (accuracies, efforts):
        assert column(table, "Score") == sorted(set(column(table, "Score")))
    assert 40 < column(house, "Score")[0] < 60
    assert len(column(units, "Bought")) == len(UNITS)
    assert min(column(units, "Bought")) > 10
