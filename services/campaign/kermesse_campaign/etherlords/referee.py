"""The questions that `kermesse referee etherlords` answers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from kermesse_campaign.etherlords.maps import fields, files, lines
from kermesse_campaign.etherlords.rules import duels, reading, typed
from kermesse_campaign.etherlords.rules.resources import Resources
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_core.errors import Invalid
from kermesse_core.referee import Ask, BadQuestion

Level = Annotated[int, Meta(ge=0, le=99)]
Answer = dict[str, Any]

_CAUSES = {
    "ORDER_WITHOUT_HERO": "{text!r} does not begin with a hero, from HC1 to HV4",
    "ORDER_WITHOUT_ACTION": "{text!r} needs D, A, R or L after the hero",
    "ORDER_BAD_MOVE": "{text!r} needs a territory after D, such as T50",
    "ORDER_BAD_ATTACK": "{text!r} needs a hero or I after A",
    "ORDER_BAD_LEVEL": "{text!r} needs 2 or 3 after L",
    "ORDER_TRAILING_TEXT": "{text!r} goes on after its order: put ; between two orders",
    "TWO_ACTIONS": "{text!r} is a second action for {hero}",
    "TWO_PURCHASES": "{text!r} is a second purchase for {hero}",
    "MAP_EMPTY": "the file holds no territory",
    "MAP_TOO_LARGE": "a map has at most {max} by {max} territories",
    "MAP_BAD_WORD": "{text!r} is none of T10, P500, S20, M1, I2, @3,7 or HC, nor a header",
    "MAP_BAD_NUMBER": "{text!r} is not a whole number from 0 to {max}, in digits alone",
    "MAP_GIVEN_TWICE": "{text!r} is given twice",
    "MAP_NO_NUMBER": "the territory has no number, such as T10",
    "MAP_NO_POSITION": "the territory has no position, such as @3,7",
    "MAP_BAD_HOME": "{text!r} is not a home: use HC, HK, HS or HV",
    "MAP_UNKNOWN_COLUMN": f"the column {{text!r}} is none of {', '.join(fields.COLUMNS)}",
    "MAP_MISSING_COLUMN": "the header has no column {column!r}",
    "MAP_EXTRA_CELL": "{text!r} lies beyond the last column",
}


class Question(Struct, forbid_unknown_fields=True):
    pass


class Orders(Question):
    text: str
    mail: bool = False


class Points(Question):
    territory: str


class MapFile(Question):
    path: str


class Levels(Question):
    level: Level
    against: Level


def asks(settings: Settings) -> dict[str, Ask]:
    def duel(asked: Levels) -> Answer:
        return {"chance": duels.chance(asked.level, asked.against, settings)}

    return {
        "orders": Ask(Orders, partial(_worded, _orders)),
        "points": Ask(Points, partial(_worded, partial(_points, settings))),
        "map": Ask(MapFile, partial(_worded, _map)),
        "duel": Ask(Levels, duel),
    }


def _worded(answer: Callable[[Any], Answer], asked: Question) -> Answer:
    try:
        return answer(asked)
    except Invalid as fault:
        cause = _CAUSES[fault.reason].format(**fault.params)
        return {"error": cause, "line": fault.params["line"], "reason": fault.reason}


def _orders(asked: Orders) -> Answer:
    found = reading.read(asked.text, mail=asked.mail)
    skipped = {"skipped": [each.line for each in found.skipped]} if asked.mail else {}
    return {"orders": [str(each.order) for each in found.orders], **skipped}


def _points(settings: Settings, asked: Points) -> Answer:
    values = lines.values(1, " ".join(typed.lines_of(asked.territory)))
    plot = fields.plot(1, {"x": "0", "y": "0"} | values)
    return {"points": Resources(plot.primary, plot.secondary, plot.major).worth(settings.points)}


def _map(asked: MapFile) -> Answer:
    try:
        path = Path(asked.path)
        if not path.is_file():
            raise BadQuestion(f"there is no file {asked.path!r}")
        with path.open("rb") as file:
            saved = file.read(files.MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadQuestion(f"the file cannot be read: {error}") from None
    if len(saved) > files.MAX_BYTES:
        raise BadQuestion(f"the file is over {files.MAX_BYTES} bytes")
    plots = sorted((plot for _, plot in files.plots(saved)), key=lambda plot: plot.number)
    return {"territories": [lines.written(plot) for plot in plots]}
