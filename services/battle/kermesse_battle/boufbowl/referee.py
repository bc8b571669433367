"""The questions that `kermesse referee boufbowl` and the rules page's calculators ask."""

from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import asdict

from kermesse_battle.boufbowl.rules import chances
from kermesse_battle.boufbowl.rules.chances import Contact
from kermesse_battle.boufbowl.rules.elements import Amount, Elements
from kermesse_battle.boufbowl.rules.ruleset import ClassName, Ruleset
from kermesse_core.instants import SECOND
from kermesse_core.referee import Ask, BadQuestion

Count = Annotated[int, Meta(ge=0, le=999)]
Length = Annotated[float, Meta(ge=0, le=1e9)]
Answer = dict[str, Any]


class Question(Struct, forbid_unknown_fields=True):
    pass


class Stats(Question):
    """Those that a question does not use may be left out."""

    earth: Amount | None = None
    fire: Amount | None = None
    air: Amount | None = None
    water: Amount | None = None

    def using(self, *needed: str) -> Elements:
        given = {name: stat for name, stat in asdict(self).items() if stat is not None}
        if missing := [name for name in needed if name not in given]:
            raise BadQuestion(f"`stats` needs `{missing[0]}`")
        return Elements(**given).floored()


class Named(Question):
    name: ClassName


class Standing(Question):
    stats: Stats


class Ordered(Standing):
    orders: Elements

    def shared_out(self, rules: Ruleset) -> Elements:
        if not self.orders.shares_out(rules.team.orders):
            raise BadQuestion(f"`orders` must sum to {rules.team.orders}, with none below 0")
        return self.orders


class Covering(Ordered):
    distance: Length


class Pressed(Ordered):
    near: Count = 0
    lost: Count = 0


class Gap(Question):
    gap: Annotated[float, Meta(ge=-1e9, le=1e9)]


class Won(Question):
    kind: Contact
    margin: Length


def asks(rules: Ruleset) -> dict[str, Ask]:
    return {
        "class": Ask(Named, partial(_class, rules)),
        "move": Ask(Covering, partial(_move, rules)),
        "stun": Ask(Standing, partial(_stun, rules)),
        "throw": Ask(Covering, partial(_throw, rules)),
        "catch": Ask(Ordered, partial(_catch, rules)),
        "intercept": Ask(Ordered, partial(_intercept, rules)),
        "pickup": Ask(Pressed, partial(_pickup, rules)),
        "fight": Ask(Gap, partial(_fight, rules)),
        "damage": Ask(Won, partial(_damage, rules)),
    }


def _class(rules: Ruleset, asked: Named) -> Answer:
    return {
        **to_builtins(rules.classes[asked.name]),
        "power": to_builtins(rules.powers[asked.name]),
    }


def _move(rules: Ruleset, asked: Covering) -> Answer:
    stats, orders = asked.stats.using("water"), asked.shared_out(rules)
    return {
        "reference": chances.reference(rules, orders),
        "maximum": chances.maximum(rules, orders),
        "fall": chances.fall(rules, stats, orders, asked.distance),
        "speed": chances.speed(rules, stats, orders),
    }


def _stun(rules: Ruleset, asked: Standing) -> Answer:
    steps = chances.stun_steps(rules, asked.stats.using("water"))
    return {"steps": steps, "seconds": steps * rules.time.step_ms / SECOND}


def _throw(rules: Ruleset, asked: Covering) -> Answer:
    stats, orders = asked.stats.using("air"), asked.shared_out(rules)
    return {
        "chance": chances.throw(rules, stats, orders, asked.distance),
        "range": chances.throw_range(rules, orders),
        "speed": chances.throw_speed(rules, orders),
    }


def _catch(rules: Ruleset, asked: Ordered) -> Answer:
    orders = asked.shared_out(rules)
    return {
        "chance": chances.catch(rules, asked.stats.using("air"), orders),
        "attempts": orders.air,
    }


def _intercept(rules: Ruleset, asked: Ordered) -> Answer:
    stats, orders = asked.stats.using("fire"), asked.shared_out(rules)
    return {"chance": chances.intercept(rules, stats, orders), "attempts": orders.fire}


def _pickup(rules: Ruleset, asked: Pressed) -> Answer:
    orders = asked.shared_out(rules)
    stats = asked.stats.using("fire" if orders.fire else "air")
    chance = chances.pickup(rules, stats, orders, asked.near, asked.lost)
    return {"chance": chance, "attempts": orders.fire + orders.air}


def _fight(rules: Ruleset, asked: Gap) -> Answer:
    """`large` is the chance of a large win or better."""
    return {
        "chance": chances.fight(rules, asked.gap),
        "large": chances.fight(rules, asked.gap - rules.grades.normal_up_to),
        "critical": chances.fight(rules, asked.gap - rules.grades.large_up_to),
    }


def _damage(rules: Ruleset, asked: Won) -> Answer:
    blow = chances.blow(rules, asked.kind, asked.margin)
    return {"hp": blow.hp, "state": blow.state, "grade": chances.grade(rules, asked.margin)}
