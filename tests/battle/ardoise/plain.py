"""The combat in plain Python, written apart from the engine, which is compared and timed by it."""

from dataclasses import dataclass
from itertools import permutations, product

FIBONACCI = (1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144)
RANKING = {"win": 1, "draw": 0, "loss": -1}


@dataclass(slots=True)
class Fighter:
    name: str
    level: int
    atk: int
    hp: int
    power: int
    reach: bool
    shield: int = 0


def army(slate, units):
    return [
        u and Fighter(u.unit, u.level, *units[u.unit].at(u.level), units[u.unit].reach)
        for u in slate
    ]


def aim(side, column):
    for row in (0, 4):
        for offset in (0, -1, 1, -2, 2, -3, 3):
            if 0 <= column + offset < 4 and side[row + column + offset]:
                return row + column + offset
    return None


def row_of(side, slot):
    return [unit for unit in side[slot // 4 * 4 : slot // 4 * 4 + 4] if unit]


def around(side, slot):
    near = [other for other in (slot - 1, slot, slot + 1) if other // 4 == slot // 4]
    return [side[other] for other in near if side[other]]


def named(side, name):
    return [(slot, unit) for slot, unit in enumerate(side) if unit and unit.name == name]


def supported(side, name):
    return [(u, side[slot - 4]) for slot, u in named(side, name) if slot >= 4 and side[slot - 4]]


def open_combat(a, b):
    for side, enemy in ((a, b), (b, a)):
        for plus, front in supported(side, "plus"):
            front.atk += plus.power
        for slot, moins in named(side, "moins"):
            enemy[aim(enemy, slot % 4)].atk -= moins.power
        for slot, boulier in named(side, "boulier"):
            for other in row_of(side, slot):
                if other is not boulier:
                    other.atk += boulier.power
    for side in (a, b):
        everyone = [unit for unit in side if unit]
        for unit in everyone:
            unit.atk = max(unit.atk, 0)
        if means := named(side, "moyenne"):
            _, chosen = min(means, key=lambda found: (-found[1].level, found[0] % 4))
            least = sum(unit.atk for unit in everyone) // len(everyone) + chosen.power
            for unit in everyone:
                unit.atk = max(unit.atk, least)
        twins = [(u, max(n.atk for n in around(side, s))) for s, u in named(side, "jumeau")]
        for twin, highest in twins:
            twin.atk = highest + twin.power
        for puissance, front in supported(side, "puissance"):
            front.atk = min(front.atk**2, front.atk + puissance.power)
        total = sum(unit.atk for unit in everyone)
        for _, sigma in named(side, "sigma"):
            sigma.atk += (total - sigma.atk) * sigma.power // 100
        for slot, carre in named(side, "carre"):
            for unit in around(side, slot):
                unit.shield += carre.power


def hits_of(side, slot, enemy, exchange):
    unit, aimed = side[slot], aim(enemy, slot % 4)
    target = enemy[aimed]
    blow = unit.atk * FIBONACCI[exchange - 1] if unit.name == "fibo" else unit.atk
    if unit.name == "delta":
        blow += min(abs(unit.hp - target.hp), unit.power)
    elif (
        (unit.name == "pair" and unit.hp % 2 == 0)
        or (unit.name == "impair" and unit.hp % 2 == 1)
        or (unit.name == "premier" and unit.hp > 1 and all(unit.hp % d for d in range(2, unit.hp)))
    ):
        blow += unit.power
    support = side[slot + 4] if slot < 4 else None
    if support and support.name == "double" and exchange <= support.power:
        blow *= 2
    if unit.name == "moitie":
        blow = max(blow, target.hp // 2)
    if blow <= 0:
        return []
    if unit.name == "diviseur" and aimed < 4 and enemy[aimed + 4]:
        return [(target, -(-blow // 2)), (enemy[aimed + 4], -(-blow // 2))]
    if unit.name == "pi" and exchange % 3 == 0:
        return [(other, blow) for other in row_of(enemy, aimed)]
    return [(target, blow)]


def receive(unit, value):
    if unit.name == "modulo" and value % unit.power == 0:
        return
    if unit.name == "zero":
        value = max(value - unit.power, 1)
    absorbed = min(unit.shield, value)
    unit.shield -= absorbed
    unit.hp -= value - absorbed


def clear(side):
    fallen = [(slot, unit) for slot, unit in enumerate(side) if unit and unit.hp <= 0]
    for slot, _ in fallen:
        side[slot] = None
    for slot, unit in fallen:
        if unit.name == "retenue" and any(side):
            (side[(slot + 4) % 8] or side[aim(side, slot % 4)]).atk += unit.atk
    for column in range(4):
        if not side[column]:
            side[column], side[column + 4] = side[column + 4], None


def hp(side):
    return sum(unit.hp for unit in side if unit)


def atk(side):
    return sum(unit.atk for unit in side if unit)


def verdict_of(lead):
    return "win" if lead > 0 else "loss" if lead < 0 else "draw"


def combat(slate_a, slate_b, units):
    """The verdict for a, his margin, and the exchanges."""
    a, b = army(slate_a, units), army(slate_b, units)
    if not (any(a) and any(b)):
        return verdict_of(hp(a) - hp(b)), hp(a) - hp(b), 0
    open_combat(a, b)
    for exchange in range(1, 13):
        lead_before = hp(a) - hp(b)
        hits = [
            hit
            for side, enemy in ((a, b), (b, a))
            for slot, unit in enumerate(side)
            if unit and (slot < 4 or unit.reach)
            for hit in hits_of(side, slot, enemy, exchange)
        ]
        for unit, value in hits:
            receive(unit, value)
        clear(a)
        clear(b)
        if not (any(a) and any(b)):
            return verdict_of(hp(a) - hp(b) or lead_before), hp(a) - hp(b), exchange
    return verdict_of(hp(a) - hp(b) or atk(a) - atk(b)), hp(a) - hp(b), 12


def orders_of(slate):
    for columns in permutations(range(4)):
        for flips in product((False, True), repeat=4):
            stacks = [
                (slate[column + 4], slate[column]) if flip else (slate[column], slate[column + 4])
                for column, flip in zip(columns, flips, strict=True)
            ]
            yield (*(front for front, _ in stacks), *(back for _, back in stacks))


def best(slate_a, slate_b, units):
    """The verdict and margin of the best of the 384 orders."""
    results = (combat(order, slate_b, units)[:2] for order in orders_of(slate_a))
    return max(results, key=lambda result: (RANKING[result[0]], result[1]))
