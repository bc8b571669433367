"""Etherlords: one hero's orders at a time, at random."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from kermesse_cli.players.turns import State, Style
from kermesse_sdk import Client
from kermesse_sdk.etherlords.views import Order

# How often a command is for any of his heroes, and not for one who waits; and how often it
# drops that hero's standing orders first.
_RECONSIDERS, _CLEARS = 0.25, 0.2


async def convene(
    master: Client,
    leaders: Mapping[Client, Sequence[str]],
    settings: Mapping[str, Any],
    name: str = "A trial",
    *,
    listed: bool = False,
) -> str:
    """Returns its id. It is yet to begin. Its game master plays if he is among the leaders."""
    created = await master.etherlords.create(
        name, settings, heroes=leaders.get(master, ()), listed=listed
    )
    for player, heroes in leaders.items():
        if player is not master:
            await player.etherlords.join(created.match_id, heroes)
    return created.match_id


async def begin(master: Client, match_id: str) -> None:
    body = {"id": "begin", "command": {"type": "begin"}}
    await master.request("POST", f"/v1/matches/{match_id}/commands", body)


def choose(state: State, draws: random.Random) -> Any:
    """Orders for one hero. None once all of his have an action: the turn may close at any time."""
    view = state.view
    led = view["people"][view["seat"]]["heroes"]
    own = [h for h in view["heroes"] if h["name"] in led and h["name"] in view["at_command"]]
    waiting = [hero for hero in own if hero["name"] in view["waiting"]]
    if not waiting:
        return None
    return orders_for(draws.choice(own if draws.random() < _RECONSIDERS else waiting), view, draws)


def orders_for(hero: Any, view: Any, draws: random.Random) -> dict[str, Any]:
    """With every field written out."""
    name = hero["name"]
    kinds = [
        [Order(name, "move", number) for number in hero["moves"]],
        [Order(name, "attack", target=enemy) for enemy in hero["targets"]],
        [Order(name, "hunt", number) for number in hero["natives"]],
    ]
    orders = [draws.choice([*draws.choice(list(filter(None, kinds))), Order(name, "rest")])]
    if hero["can_buy"] and draws.random() < 0.5:
        orders.append(Order(name, "buy", level=hero["army"] + 1))
    return {
        "type": "orders",
        "turn": view["turn"],
        "text": "; ".join(map(str, orders)),
        "clear": [name] if draws.random() < _CLEARS else [],
    }


STYLE = Style("etherlords", choose)
