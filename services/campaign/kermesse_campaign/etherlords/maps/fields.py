"""The values of one territory, whichever format they were found in."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal

from kermesse_campaign.etherlords.rules import typed
from kermesse_campaign.etherlords.rules.chart import Plot
from kermesse_campaign.etherlords.rules.names import HOME_MARKS, Nation
from kermesse_campaign.etherlords.rules.settings import MAX_AMOUNT, MAX_NATIVE
from kermesse_core.errors import Invalid

COLUMNS = ("territory", "primary", "secondary", "major", "native", "x", "y", "home")
LETTERS = {"territory": "T", "primary": "P", "secondary": "S", "major": "M", "native": "I"}

_NATION_WORDS: dict[Nation, tuple[str, ...]] = {
    "chaots": ("chaot", "хаот"),
    "kinets": ("kinet", "кинет"),
    "synthets": ("synthet", "синтет"),
    "vitals": ("vital", "vitaux", "витал"),
}
_BLANK = ("", "-", "\u2013", "\u2014")
# 1 000 is a thousand everywhere, and 500.0 or 500,00 is whole. But 1,000 and 1.000 may be one.
_WHOLE = re.compile(
    r"([0-9]{1,12}|[0-9]{1,3}( [0-9]{3}){1,3})([.,]0{1,2})?|[0-9]([.,][0-9]{1,15})?E\+?[0-9]{1,2}"
)
# Of blank cells or a comment. #REF! and its like are a spreadsheet's errors, and no comments.
_NOTHING = re.compile(r"""[\s,;"|]*+(#(?![\w/]+[!?]\s*[,;\t|]|N/A|Н/Д|#+[,;\t|])|$)""")


def is_nothing(row: str) -> bool:
    return bool(_NOTHING.match(row))


def folded(word: str) -> str:
    """In small letters, without accents."""
    letters = unicodedata.normalize("NFD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def plot(line: int, values: Mapping[str, str]) -> Plot:
    """From the text of each column that is given."""
    given = {column: text for column, text in values.items() if text not in _BLANK}
    if "territory" not in given:
        raise Invalid("MAP_NO_NUMBER", line=line)
    number, primary, secondary, major, native, x, y = (
        _number(line, column, given[column]) if column in given else 0 for column in COLUMNS[:-1]
    )
    if "x" not in given or "y" not in given:
        raise Invalid("MAP_NO_POSITION", line=line)
    return Plot(
        number, primary, secondary, major, native, x, y, _home(line, given.get("home", "0"))
    )


def _number(line: int, column: str, text: str) -> int:
    most = MAX_NATIVE if column == "native" else MAX_AMOUNT
    found = _WHOLE.fullmatch(typed.in_capitals(text).removeprefix(LETTERS.get(column, "")).strip())
    number = found and Decimal(found[0].replace(" ", "").replace(",", "."))
    if number is None or number > most or number % 1:
        raise Invalid("MAP_BAD_NUMBER", line=line, text=typed.quoted(text), max=most)
    return int(number)


def _home(line: int, text: str) -> Nation | None:
    if text == "0":
        return None
    for nation, mark in HOME_MARKS.items():
        if typed.in_capitals(text) in (mark, mark[1]) or folded(typed.quoted(text)).startswith(
            _NATION_WORDS[nation]
        ):
            return nation
    raise Invalid("MAP_BAD_HOME", line=line, text=typed.quoted(text))
