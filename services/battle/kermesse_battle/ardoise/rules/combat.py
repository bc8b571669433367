"""Puts slates to the engine, and reads its answers. Importing this loads Numba."""

from collections.abc import Sequence
from typing import get_args

import numpy as np

from kermesse_battle.ardoise.rules import engine
from kermesse_battle.ardoise.rules.engine import Ints
from kermesse_battle.ardoise.rules.reports import (
    Best,
    Cause,
    Decider,
    Effect,
    Exchange,
    Gift,
    Hit,
    Report,
    Strike,
    pieces_of,
)
from kermesse_battle.ardoise.rules.ruleset import Catalogue, CombatRules
from kermesse_battle.ardoise.rules.slates import MAX_LEVEL, ORDERS, SLOTS, UNITS, Slate, Unit
from kermesse_core.matches.game import Verdict

# By the engine's 0, 1 and -1.
VERDICTS: tuple[Verdict, ...] = ("draw", "win", "loss")

_ALL = [Unit(name, level) for name in UNITS for level in range(1, MAX_LEVEL + 1)]
_ROWS = {unit: row for row, unit in enumerate([None, *_ALL])}
_ORDERS = np.array(ORDERS, np.int64)
_SPOTS = [f"{side}{slot}" for side in "ab" for slot in range(1, SLOTS + 1)]
_CAUSES: dict[int, Cause] = {
    UNITS.index(cause) + 1 if cause in UNITS else engine.NOBODY: cause for cause in get_args(Cause)
}
_DECIDERS: tuple[Decider, ...] = get_args(Decider)
# A verdict outweighs any margin.
_PER_VERDICT = 1 << 20


class Arena:
    def __init__(self, units: Catalogue, rules: CombatRules) -> None:
        self._units = units
        self._limits = rules.exchanges, rules.pi_every
        rows = [(engine.NOBODY, 0, 0, False, 0, 0, 0, 0)]
        for kind, name in enumerate(UNITS, 1):
            for level in range(1, MAX_LEVEL + 1):
                atk, hp, power = units[name].at(level)
                rows.append((kind, level, power, units[name].reach, atk, hp, 0, 0))
        self._table = np.array(rows, engine.UNIT)

    def meet(self, ours: Sequence[Slate], theirs: Sequence[Slate]) -> Ints:
        """By our slate and theirs: the verdict (1, 0 or -1), the margin and the exchanges."""
        return engine.meet(self._table, _rows(ours), _rows(theirs), *self._limits)

    def best(self, a: Slate, b: Slate) -> Best:
        """Among equals, the first of `ORDERS`, which begins with the order as it is."""
        results = engine.meet(self._table, _rows([a])[0][_ORDERS], _rows([b]), *self._limits)[:, 0]
        scores = results[:, 0] * _PER_VERDICT + results[:, 1]
        first = scores.argmax()
        verdict, margin, _ = results[first].tolist()
        order = tuple(slot + 1 for slot in ORDERS[first])
        return Best(order, VERDICTS[verdict], margin, int((scores == scores[first]).sum()))

    def report(self, a: Slate, b: Slate) -> Report:
        most = (self._limits[0] + 2) * (engine.MAX_HITS + 4 * engine.SPOTS + 1)
        log = np.empty((most, engine.LOG_WIDTH), np.int64)
        log[0, 0] = 0
        first, second = _rows([a, b])
        verdict, margin, _, decider = engine.narrate(self._table, first, second, *self._limits, log)
        opening, exchanges = _read(log[1 : log[0, 0] + 1].tolist())
        sides = pieces_of(a, self._units), pieces_of(b, self._units)
        return Report(*sides, opening, exchanges, VERDICTS[verdict], margin, _DECIDERS[decider])


def _rows(slates: Sequence[Slate]) -> Ints:
    return np.array([[_ROWS[unit] for unit in slate] for slate in slates], np.int64)


def _read(log: list[list[int]]) -> tuple[list[Effect], list[Exchange]]:
    opening: list[Effect] = []
    exchanges: list[Exchange] = []
    strikes: dict[int, Strike] = {}
    for kind, a, b, c, d, e, f, g in log:
        match kind:
            case engine.EFFECT:
                opening.append(Effect(_CAUSES[a], _SPOTS[b], _SPOTS[c], d))
            case engine.EXCHANGE:
                exchanges.append(Exchange([], [], [], []))
            case engine.STRIKE:
                strikes[a] = Strike(_SPOTS[a], b, c, d, bool(e), f, g, [])
                exchanges[-1].strikes.append(strikes[a])
            case engine.HIT:
                strikes[a].hits.append(Hit(_SPOTS[b], c, bool(d), e, f, g))
            case engine.FALL:
                exchanges[-1].falls.append(_SPOTS[a])
            case engine.GIFT:
                exchanges[-1].gifts.append(Gift(_SPOTS[a], _SPOTS[b], c))
            case engine.CLIMB:
                exchanges[-1].climbs.append(_SPOTS[a])
    return opening, exchanges
