"""Boufbowl: run, tackle and pass at random."""

import random
from functools import partial
from typing import Any

from kermesse_cli.players.turns import State, Style
from kermesse_sdk.boufbowl.hexes import towards

# How often a command is a draft, and how often one of its players is left without orders.
_SAVES, _FORGETS = 0.4, 0.15


def choose(
    state: State, draws: random.Random, saves: float = _SAVES, forgets: float = _FORGETS
) -> Any:
    """Saves a draft or confirms, with every field written out. None while the coach waits."""
    standing, view = state.legal[0], state.view
    if standing["type"] == "give_up":
        return None
    if view["placing"]:
        spots = zip(standing["players"], view["placing"]["zones"], strict=True)
        players = [spot | {"cell": draws.choice(zone["cells"])} for spot, zone in spots]
    else:
        able = [player for player in view["players"] if player["cell"] and player["hp"]]
        own = [player for player in able if player["team"] == view["seat"]]
        players = [_order(p, able, view, draws) for p in own if draws.random() >= forgets]
    return standing | {"players": players, "confirm": draws.random() >= saves}


def _order(player: Any, able: list[Any], view: Any, draws: random.Random) -> dict[str, Any]:
    """He runs for the ball, or with it, or after an opponent, and may have a pass ready."""
    reach = draws.choice(view["ordering"]["reaches"])
    mates = [p["id"] for p in able if p["team"] == player["team"] and p is not player]
    rivals = [p["id"] for p in able if p["team"] != player["team"]]
    end_zone = view["teams"][player["team"]]["attacks"] * view["half_length"], player["cell"][1]
    goal = end_zone if view["carrier"] in (player["id"], *mates) else view["ball"]
    pursues = bool(rivals) and draws.random() < 0.3
    return {
        "player": player["id"],
        "elements": reach["elements"],
        "to": None if pursues else list(towards(player["cell"], goal, int(reach["reference"]))),
        "pursue": draws.choice(rivals) if pursues else None,
        "pass_to": draws.choice(mates) if mates and draws.random() < 0.3 else None,
        "power": False,
        "mask": None,
    }


STYLE = Style("boufbowl", choose)
EARNEST = Style("boufbowl", partial(choose, saves=0, forgets=0))
