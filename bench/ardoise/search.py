"""The engine's search against the plain Python one of the tests, on the house's slates."""

import time
from importlib import import_module
from random import Random

from bench.ardoise import RULES
from bench.options import say
from kermesse_battle.ardoise.bots.careers import house_careers
from kermesse_battle.ardoise.rules.combat import Arena
from kermesse_battle.ardoise.rules.slates import Slate

PAIRS = 60
REPEATS = 20


def pairs(count: int) -> list[tuple[Slate, Slate]]:
    """Two slates of the same round, from every round in turn."""
    chance, by_round = Random(1), list(zip(*house_careers(RULES), strict=True))
    drawn = (chance.sample(by_round[number % len(by_round)], 2) for number in range(count))
    return [(a, b) for a, b in drawn]


def measure(rounds: int) -> None:
    plain, slates = import_module("tests.battle.ardoise.plain"), pairs(PAIRS)
    arena = Arena(RULES.units, RULES.combat)
    for _ in range(rounds):
        slow = fast = 0.0
        for a, b in slates:
            began = time.process_time()
            expected = plain.best(a, b, RULES.units)
            between = time.process_time()
            for _ in range(REPEATS):
                best = arena.best(a, b)
            slow += between - began
            fast += (time.process_time() - between) / REPEATS
            assert (best.verdict, best.margin) == expected
        each = 1000 / PAIRS
        say("search", {"plain ms": slow * each, "engine ms": fast * each, "times": slow / fast})
