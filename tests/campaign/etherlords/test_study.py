"""The part of the study in docs/etherlords-figures.md that has targets."""

import pytest

from bench.etherlords import campaigns, study

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]


def test_over_four_hundred_campaigns_each_nation_wins_twenty_to_thirty_percent():
    wins, _ = study.equals(400)
    assert all(0.2 <= share <= 0.3 for share in wins.values()), wins


def test_the_bot_beats_one_that_orders_at_random():
    assert study.against(campaigns.at_random, 100)[0] > 0.9
