"""Ardoise: quick sums, and whatever the shop offers."""

import random
from typing import Any

from kermesse_cli.players.turns import State, Style
from kermesse_sdk.ardoise.sums import solve

# One more in a Focus, at a program's speed, and the run would be flagged and leave no ghost.
MOST_RIGHT = 3
_SLIPS = 0.15


def choose(state: State, draws: random.Random) -> Any:
    """Buys while it can, rerolls now and then, and fights in an order drawn at random."""
    you, legal = state.view["you"], state.legal
    if you and (question := you["question"]):
        return legal[(solve(question["text"]) - (len(you["marks"]) < MOST_RIGHT)) % len(legal)]
    by_type = {command["type"]: command for command in draws.sample(legal, len(legal))}
    if "give_order" in by_type:
        columns = draws.sample(range(1, 5), 4)
        return by_type["give_order"] | {"order": [*columns, *(column + 4 for column in columns)]}
    if "reroll" in by_type and draws.random() < 0.1:
        return by_type["reroll"]
    return by_type.get("buy") or legal[-1]


def choose_earnestly(state: State, draws: random.Random) -> Any:
    """Gets most sums right, so it must take a human's time over them."""
    you = state.view["you"]
    if you and (question := you["question"]):
        is_wrong = draws.random() < _SLIPS
        return state.legal[(solve(question["text"]) - 1 + is_wrong) % len(state.legal)]
    return choose(state, draws)


STYLE = Style("ardoise", choose)
EARNEST = Style("ardoise", choose_earnestly)
