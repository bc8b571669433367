"""The questions that `kermesse referee ardoise` answers."""

from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from kermesse_battle.ardoise.rules.combat import Arena
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.slates import Slate, arranged
from kermesse_core.elo import Elo
from kermesse_core.matches.game import Verdict
from kermesse_core.referee import Ask

Rating = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]

_WINNERS = {"win": "a", "loss": "b", "draw": None}


class Question(Struct, forbid_unknown_fields=True):
    pass


class Slates(Question):
    a: Slate
    b: Slate


class Rated(Question):
    rating: Rating
    ghost: Rating
    result: Verdict
    combats: Annotated[int, Meta(ge=0, le=2**53 - 1)] = 0


class Reset(Question):
    rating: Rating


def asks(rules: Ruleset) -> dict[str, Ask]:
    arena = Arena(rules.units, rules.combat)
    return {
        "combat": Ask(Slates, partial(_combat, arena)),
        "best_order": Ask(Slates, partial(_best_order, arena)),
        "rating": Ask(Rated, partial(_rating, rules.rating)),
        "reset": Ask(Reset, lambda asked: {"rating": rules.rating.reset(asked.rating)}),
    }


def _combat(arena: Arena, question: Slates) -> dict[str, Any]:
    report = arena.report(question.a, question.b)
    return {
        "winner": _WINNERS[report.verdict],
        "margin": report.margin,
        "exchanges": len(report.exchanges),
        "report": to_builtins(report),
    }


def _best_order(arena: Arena, question: Slates) -> dict[str, Any]:
    best = arena.best(question.a, question.b)
    slate = arranged(question.a, tuple(slot - 1 for slot in best.order))
    found = {"slate": to_builtins(slate), "order": best.order, "equals": best.equals}
    return found | _combat(arena, Slates(slate, question.b))


def _rating(rules: Elo, question: Rated) -> dict[str, Any]:
    return {
        "change": rules.change(question.rating, question.ghost, question.result, question.combats)
    }
