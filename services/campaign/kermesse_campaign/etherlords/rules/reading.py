"""Orders as they are typed or pasted from mail. Nothing here knows the map."""

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from kermesse_campaign.etherlords.rules import typed
from kermesse_campaign.etherlords.rules.names import HeroName
from kermesse_campaign.etherlords.rules.orders import Order
from kermesse_core.errors import Invalid

_HERO = r"H ?([CKSV]) ?([1-4])(?![0-9])"
_TERRITORY = r"T? ?0*([0-9]{1,6})(?![0-9])"
_QUOTE_MARKS = re.compile(r"[\s>]*")


class Read(NamedTuple):
    line: int
    order: Order

    def fault(self, reason: str, **params: object) -> Invalid:
        return Invalid(reason, line=self.line, text=str(self.order), **params)


class Skipped(NamedTuple):
    line: int
    text: str
    quoted: bool


class Reading(NamedTuple):
    orders: list[Read]
    skipped: list[Skipped]


class _Line(NamedTuple):
    number: int
    typed: str
    is_quoted: bool
    # Without its quote marks and its comment.
    body: str

    @property
    def names_a_hero(self) -> bool:
        return bool(re.match(_HERO, typed.in_capitals(self.body)))


def read(
    text: str, *, mail: bool = False, check: Callable[[Read], Order] = lambda read: read.order
) -> Reading:
    """Raises for the first bad line, be it in its form or by `check`."""
    lines = [line for n, raw in enumerate(typed.lines_of(text), 1) if (line := _line(n, raw)).body]
    has_own = mail and any(line.names_a_hero and not line.is_quoted for line in lines)
    reading, given = Reading([], []), set()
    for line in lines:
        if mail and (not line.names_a_hero or (has_own and line.is_quoted)):
            reading.skipped.append(
                Skipped(line.number, typed.quoted(line.typed), line.names_a_hero)
            )
            continue
        for part in line.body.split(";"):
            if words := part.strip(" ."):
                found = Read(line.number, _order(line.number, words))
                hero, is_action = found.order.hero, found.order.is_action
                if (hero, is_action) in given:
                    raise found.fault("TWO_ACTIONS" if is_action else "TWO_PURCHASES", hero=hero)
                given.add((hero, is_action))
                reading.orders.append(Read(line.number, check(found)))
    return reading


def _line(number: int, raw: str) -> _Line:
    unquoted = _QUOTE_MARKS.sub("", raw, count=1)
    body = " ".join(unquoted.partition("#")[0].split())
    return _Line(number, raw, raw.lstrip().startswith(">"), body)


def _order(line: int, words: str) -> Order:
    rest = typed.in_capitals(words)

    def take(pattern: str) -> re.Match[str] | None:
        nonlocal rest
        if found := re.match(f" ?{pattern}", rest):
            rest = rest[found.end() :]
        return found

    def need(pattern: str, reason: str) -> re.Match[str]:
        if found := take(pattern):
            return found
        raise Invalid(reason, line=line, text=typed.quoted(words))

    hero = _hero(need(_HERO, "ORDER_WITHOUT_HERO"))
    match need("[DARL]", "ORDER_WITHOUT_ACTION")[0].strip():
        case "D":
            order = Order(hero, "move", int(need(_TERRITORY, "ORDER_BAD_MOVE")[1]))
        case "A" if take("I"):
            place = take(_TERRITORY)
            order = Order(hero, "hunt", int(place[1]) if place else None)
        case "A":
            order = Order(hero, "attack", target=_hero(need(_HERO, "ORDER_BAD_ATTACK")))
        case "L":
            order = Order(hero, "buy", level=int(need("([23])(?![0-9])", "ORDER_BAD_LEVEL")[1]))
        case _:
            order = Order(hero, "rest")
    need("$", "ORDER_TRAILING_TEXT")
    return order


def _hero(found: re.Match[str]) -> HeroName:
    return cast(HeroName, f"H{found[1]}{found[2]}")
