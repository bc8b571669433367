"""Small scenes with loaded dice. Team 0 has the ids 0 to 9 and attacks the last column."""

from collections import defaultdict

import msgspec
import pytest
from msgspec.structs import replace

from bench.boufbowl import RULES
from kermesse_battle.boufbowl.rules import chances
from kermesse_battle.boufbowl.rules.elements import Elements
from kermesse_battle.boufbowl.rules.events import Tested
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.players import Player, Scene
from kermesse_battle.boufbowl.rules.ruleset import Ruleset
from kermesse_battle.boufbowl.rules.turn import simulation
from kermesse_core.errors import Refused

FAR = (0, -10)
# No fall and no bonus for the move, no noise in a fight, and a normal success with the ball.
USUAL_ROLLS = {"fall": 0.1, "fight": 0.5, "drop": 0.01, "landing": 0.5, "side": 0.1}
USUAL_TEST = 0.49


def elements(letters):
    """Such as "WWA", for two water orders and an air order."""
    return Elements(*(letters.count(letter) for letter in "EFAW"))


def tuned(**sections):
    """The ruleset with some numbers changed, and checked again."""
    plain = msgspec.to_builtins(RULES)
    for section, changes in sections.items():
        plain[section] |= changes
    return msgspec.convert(plain, Ruleset)


def man(id, class_name, cell, orders="EEE", *, to=None, pursue=None, pass_to=None, **state):
    """A player and his order. `orders="power"` casts; `wears` is the mask that it puts on."""
    kind, wears = RULES.classes[class_name], state.pop("wears", None)
    mask = "classic" if class_name == "zobal" else None
    player = Player(
        id, id // 10, f"P{id}", class_name, kind.role, kind.stats, kind.hp, kind.hp, 1, mask, cell
    )
    if orders == "power":
        return replace(player, **state), Order(id, power=True, mask=wears)
    return replace(player, **state), Order(id, elements(orders), to, pursue, pass_to)


def noise(points):
    """The fight roll that adds this much to the attacker's score."""
    return chances.logistic(points / 3.459)


def play(*men, ball=FAR, carrier=None, rules=RULES, number=1, regeneration=False, **rolls):
    """A roll is one number for all, or a list that is used up first. Ties go to the earlier man."""
    ranks = {player.id: place for place, (player, _) in enumerate(men)}
    lists = defaultdict(list, {k: list(v) for k, v in rolls.items() if isinstance(v, list)})
    fixed = USUAL_ROLLS | {k: v for k, v in rolls.items() if not isinstance(v, list)}

    def dice(purpose, player):
        if purpose == "rank":
            return ranks[player] / 100
        return lists[purpose].pop(0) if lists[purpose] else fixed.get(purpose, USUAL_TEST)

    scene = scene_of(men, ball, carrier)
    orders = [order for _, order in men]
    return simulation.play(rules, scene, orders, dice, number, regeneration=regeneration)


def scene_of(men, ball=FAR, carrier=None):
    players = tuple(player for player, _ in men)
    held = [player.cell for player in players if player.id == carrier]
    return Scene(players, held[0] if held else ball, carrier, (1, -1))


def told(turn, kind, **fields):
    return [
        event
        for event in turn.events
        if isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items())
    ]


def tries(turn, kind, **fields):
    return [event for event in told(turn, Tested, **fields) if event.kind == kind]


def after(turn, id):
    return next(player for player in turn.after.players if player.id == id)


def strides(turn, id):
    """Each cell that he entered, with its step."""
    tracks = [track.strides for track in turn.tracks if track.player == id]
    return [(step, (column, row)) for step, column, row in (tracks[0] if tracks else ())]


def refusal(call, *args, **named):
    with pytest.raises(Refused) as caught:
        call(*args, **named)
    return caught.value.reason, caught.value.params
