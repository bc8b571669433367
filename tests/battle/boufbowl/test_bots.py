"""Every order of a bot goes through a coach's checks, so a match that ends was legal throughout."""

import pytest

from bench.boufbowl import RULES
from bench.boufbowl.matches import play
from kermesse_battle.boufbowl.bots import coach
from kermesse_battle.boufbowl.jobs import BotCall
from kermesse_battle.boufbowl.rules.events import Thrown
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.turn import dice, simulation
from tests.battle.boufbowl.pitch import man, scene_of, told, tuned


def test_the_easy_bot_passes_tackles_and_casts_and_the_runner_only_runs():
    turns = [turn for n in range(4) for _, turn, _ in play(RULES, bytes([n]), ("easy", "runner"))]
    orders = [order for turn in turns for order in turn.orders]
    assert any(order.pursue for order in orders) and any(order.power for order in orders)
    assert any(told(turn, Thrown) for turn in turns)
    assert {turn.touchdown for turn in turns} == {0, 1, None}
    assert all(o == Order(o.player, o.elements, o.to) for o in orders if o.player >= 10)


def test_the_hard_bot_walks_in_an_open_touchdown():
    men = man(0, "cra", (9, 0)), man(1, "iop", (0, 0)), man(10, "iop", (-9, 0))
    scene = scene_of(men, carrier=0)
    for seed in range(5):
        orders = coach.give_orders(BotCall(RULES, "hard", 0, (), scene, 1, bytes([seed])))
        turn = simulation.play(RULES, scene, [*orders, men[2][1]], dice.seeded(b""))
        assert turn.touchdown == 0


@pytest.mark.parametrize(
    "rules",
    [
        tuned(team={"orders": 1, "powers_per_turn": 0}, defaults={"orders": {"water": 1}}),
        tuned(team={"pitch_per_role": 2, "orders": 5}, defaults={"orders": {"water": 5}}),
        tuned(damage={"incident": [{"hp": 99, "state": "down"}] * 3}),
        tuned(reach={"per_order": {"earth": 0.1, "fire": 0.1, "air": 10, "water": 0.2}}),
        tuned(
            pitch={
                "half_length": 5,
                "half_width": 2,
                "zones": [{"name": "back", "depths": [3, 9], "rows": [0, 1]}],
            }
        ),
    ],
    ids=["one order", "five orders", "deadly", "uneven reach", "one a side"],
)
def test_bots_play_to_the_end_under_an_organisers_ruleset(rules):
    for seed in range(3):
        *_, (_, _, match) = play(rules, bytes([seed]), ("easy", "runner"))
        assert match.ending.reason == "full_time"
