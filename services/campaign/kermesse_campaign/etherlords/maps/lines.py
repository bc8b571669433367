"""One territory to a line, such as T10 P500 S20 M1 I2 @3,7."""

import re

from kermesse_campaign.etherlords.maps import fields
from kermesse_campaign.etherlords.rules import typed
from kermesse_campaign.etherlords.rules.chart import Plot
from kermesse_campaign.etherlords.rules.names import HOME_MARKS
from kermesse_core.errors import Invalid

_COLUMN_OF = {letter: column for column, letter in fields.LETTERS.items()}
# A spreadsheet cuts a line at its commas, and puts its own marks between the pieces.
_WORD = re.compile(
    r"""(?P<letter>[TPSMI])\s*(?P<amount>[0-9]+)
      | @[\s(]{0,3}(?P<x>[0-9]+)[\s,;"]+(?P<y>[0-9]+)\)?
      | (?P<home>H[CKSV])(?![0-9A-Z])
      | (?P<other>[^\s,;"'|.]+)""",
    re.VERBOSE,
)
# A position, a number at the start, two amounts, or a row of figures.
_TERRITORY_LIKE = re.compile(
    r"""@[\s(]*[0-9]+[\s,;"]+[0-9]
      | ^T\s*[0-9]
      | \b[TPSMI][0-9]+\W+[TPSMI][0-9]
      | ^[0-9]+(["\s]*[,;\t|][\s,;"|]*[0-9]+){2}""",
    re.VERBOSE,
)

_TELLING_LENGTH = 200


def is_title(text: str) -> bool:
    start = text.lstrip(" \t,;|\"'")[:_TELLING_LENGTH]
    return not _TERRITORY_LIKE.search(typed.in_capitals(start))


def values(line: int, text: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for word in _WORD.finditer(typed.in_capitals(text.partition("#")[0])):
        if word["other"]:
            raise Invalid("MAP_BAD_WORD", line=line, text=typed.quoted(word[0]))
        given = {_COLUMN_OF[word["letter"]]: word["amount"]} if word["letter"] else {}
        given |= {name: word[name] for name in ("x", "y", "home") if word[name]}
        if not found.keys().isdisjoint(given):
            raise Invalid("MAP_GIVEN_TWICE", line=line, text=typed.quoted(word[0]))
        found |= given
    return found


def written(plot: Plot) -> str:
    amounts = zip("PSMI", (plot.primary, plot.secondary, plot.major, plot.native), strict=True)
    words = [f"T{plot.number}", *(f"{letter}{amount}" for letter, amount in amounts if amount)]
    home = [HOME_MARKS[plot.home]] if plot.home else []
    return " ".join([*words, f"@{plot.x},{plot.y}", *home])
