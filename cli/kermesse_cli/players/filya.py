"""Filya: any legal card."""

import random
from typing import Any

from kermesse_cli.players.turns import State, Style


def choose(state: State, draws: random.Random) -> Any:
    """Calls nobody out. A card names its move, so that a late one cannot land on the next."""
    commands = [each for each in state.legal if each["type"] != "call_out"]
    if not commands:
        return None
    command = draws.choice(commands)
    return command | {"move": state.view["move"]} if command["type"] == "play" else command


STYLE = Style("filya", choose)
