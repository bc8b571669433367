"""The rulebook's formulas. Stats are those after powers, floored at 0."""

from math import ceil, exp, floor, log
from typing import Literal

from kermesse_battle.boufbowl.rules.elements import Elements
from kermesse_battle.boufbowl.rules.ruleset import Blow, Ruleset
from kermesse_core.instants import SECOND

Grade = Literal["normal", "large", "critical"]
Contact = Literal["targeted", "incident", "dodge"]

GRADES: tuple[Grade, ...] = ("normal", "large", "critical")
SLOWEST = 0.1
# A product that is whole on paper may fall a hair short of it in floating point.
HAIR = 1e-9


def logit(chance: float) -> float:
    chance = min(max(chance, 1e-12), 1 - 1e-12)
    return log(chance / (1 - chance))


def logistic(x: float) -> float:
    return 1 / (1 + exp(-x)) if x >= 0 else exp(x) / (1 + exp(x))


def grade(rules: Ruleset, margin: float) -> Grade:
    if margin <= rules.grades.normal_up_to:
        return "normal"
    return "large" if margin <= rules.grades.large_up_to else "critical"


def quality(rules: Ruleset, above: float, below: float) -> float:
    """By how many points one chance or roll is above another."""
    return rules.grades.scale * (logit(above) - logit(below))


def reference(rules: Ruleset, orders: Elements) -> float:
    return rules.reach.per_order.of(orders)


def maximum(rules: Ruleset, orders: Elements) -> float:
    return reference(rules, orders) * rules.reach.stretch


def cells(length: float) -> int:
    """The whole cells within a length."""
    return floor(length + HAIR)


def fall(rules: Ruleset, stats: Elements, orders: Elements, distance: float) -> float:
    safe, curve = reference(rules, orders), rules.fall
    extension = min(max((distance - safe) / (safe * rules.reach.stretch - safe), 0.0), 1.0)
    footing = 1 + stats.water * curve.per_water + orders.water * curve.per_water_order
    risk: float = (curve.base + curve.extension * extension**curve.exponent) / footing
    return min(1.0, risk)


def speed(rules: Ruleset, stats: Elements, orders: Elements) -> float:
    """In cells a second. Nobody runs more than a cell a step."""
    pace = rules.speed
    wanted = pace.base + pace.per_water * stats.water + pace.per_order.of(orders)
    return min(max(wanted, SLOWEST), SECOND / rules.time.step_ms)


def stun_steps(rules: Ruleset, stats: Elements) -> int:
    stun = rules.stun
    return max(stun.least_steps, ceil(stun.base_steps - stats.water * stun.per_water - HAIR))


def earth_score(rules: Ruleset, stats: Elements, orders: Elements) -> int:
    return stats.earth + rules.fight.per_order * orders.earth


def fire_score(rules: Ruleset, stats: Elements, orders: Elements) -> int:
    return stats.fire + rules.fight.per_order * orders.fire


def dodges(rules: Ruleset, stats: Elements, orders: Elements) -> bool:
    return orders.fire > 0 and fire_score(rules, stats, orders) > earth_score(rules, stats, orders)


def defence(rules: Ruleset, stats: Elements, orders: Elements) -> int:
    return (fire_score if dodges(rules, stats, orders) else earth_score)(rules, stats, orders)


def fight(rules: Ruleset, gap: float) -> float:
    return logistic(gap / rules.grades.scale)


def blow(rules: Ruleset, contact: Contact, margin: float) -> Blow:
    row: tuple[Blow, ...] = getattr(rules.damage, contact)
    return row[GRADES.index(grade(rules, margin))]


def throw_range(rules: Ruleset, orders: Elements) -> float:
    return (
        rules.throw.range + orders.air * rules.throw.range_per_order
    ) * rules.throw.range_stretch


def throw_speed(rules: Ruleset, orders: Elements) -> float:
    return rules.throw.speed * (1 + orders.air * rules.throw.speed_per_order)


def flight_steps(rules: Ruleset, orders: Elements, distance: int) -> int:
    cells_a_step = throw_speed(rules, orders) * rules.time.step_ms / SECOND
    return max(ceil(distance / cells_a_step - HAIR), 1)


def handling(
    rules: Ruleset, stats: Elements, orders: Elements, distance: float, bonus: int = 0
) -> float:
    """The throw's test, whatever the range."""
    raw = rules.throw.raw(stats.air, orders.air) - distance * rules.throw.per_cell
    return _bounded(rules, raw, bonus)


def throw(
    rules: Ruleset, stats: Elements, orders: Elements, distance: float, bonus: int = 0
) -> float:
    if distance > throw_range(rules, orders) + HAIR:
        return 0.0
    return handling(rules, stats, orders, distance, bonus)


def catch(rules: Ruleset, stats: Elements, orders: Elements, bonus: int = 0) -> float:
    return _bounded(rules, rules.catch.raw(stats.air, orders.air), bonus) if orders.air else 0.0


def intercept(rules: Ruleset, stats: Elements, orders: Elements, bonus: int = 0) -> float:
    raw = rules.intercept.raw(stats.fire, orders.fire)
    return _bounded(rules, raw, bonus) if orders.fire else 0.0


def pickup(
    rules: Ruleset,
    stats: Elements,
    orders: Elements,
    near: int = 0,
    lost: int = 0,
    bonus: int = 0,
    *,
    fire_spent: int = 0,
) -> float:
    if not orders.fire + orders.air:
        return 0.0
    test, stat = rules.pickup, stats.fire if orders.fire > fire_spent else stats.air
    pressure = near * test.per_neighbour + lost * test.per_lost_fight
    return _bounded(rules, test.raw(stat, orders.fire + orders.air) - pressure, bonus)


def _bounded(rules: Ruleset, raw: float, bonus: int) -> float:
    if bonus and 0 < raw < 1:
        raw = logistic(logit(raw) + bonus / rules.grades.scale)
    return min(max(raw, rules.ball_tests.least), rules.ball_tests.most)
