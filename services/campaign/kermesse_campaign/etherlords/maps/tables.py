"""CSV, with its header in English, French or Russian."""

import csv
import re
from typing import NamedTuple

from kermesse_campaign.etherlords.maps import fields
from kermesse_campaign.etherlords.rules import typed
from kermesse_campaign.etherlords.rules.chart import Plot
from kermesse_campaign.etherlords.rules.names import HOME_MARKS
from kermesse_core.errors import Invalid

HEADER = ",".join(fields.COLUMNS)

# How the word that tells a column begins. A single letter must be the whole word.
_STEMS = {
    "territory": "t т territo numb numer территор номер",
    "primary": "p р prima первич основн",
    "secondary": "s second вторич второстеп",
    "major": "m м major majeur главн редк высш важн старш крупн особ ценн",
    "native": "i nativ natif indigen autocht абориг тузем местн корен",
    "x": "x х",
    "y": "y у",
    "home": "h home capital depart maison foyer base domicile patrie origine"
    " дом столиц баз родин старт начальн",
}
# Of the columns that one heading names, the last: "territoire de départ" is the home.
_COLUMN_OF = {fields.folded(s): column for column, stems in _STEMS.items() for s in stems.split()}
_MAX_HEADER_LENGTH = 2000


class Header(NamedTuple):
    separator: str
    # None for a column that is not ours.
    columns: list[str | None]
    headings: list[str]

    def check(self, line: int) -> None:
        """A column of notes is welcome, unless it may be one of ours misspelt."""
        missing = [column for column in fields.COLUMNS if column not in self.columns]
        for column, heading in zip(self.columns, self.headings, strict=True):
            if column and self.columns.count(column) > 1:
                raise Invalid("MAP_GIVEN_TWICE", line=line, text=typed.quoted(heading))
            if heading and not column and missing:
                raise Invalid("MAP_UNKNOWN_COLUMN", line=line, text=typed.quoted(heading))
        for column in ("territory", "x", "y"):
            if column in missing:
                raise Invalid("MAP_MISSING_COLUMN", line=line, column=column)

    def values(self, line: int, text: str) -> dict[str, str]:
        cells = _cells(line, text, self.separator)
        if cells == self.headings:
            return {}
        named = [place for place, heading in enumerate(self.headings) if heading]
        if extra := [cell for cell in cells[named[-1] + 1 :] if cell]:
            raise Invalid("MAP_EXTRA_CELL", line=line, text=typed.quoted(extra[0]))
        return {c: cell for c, cell in zip(self.columns, cells, strict=False) if c and cell}


def header(line: int, text: str) -> Header | None:
    if len(text) > _MAX_HEADER_LENGTH or "@" in text:
        return None
    for separator in ",;\t|":
        headings = _cells(line, text, separator) if separator in text else []
        columns = [_column(heading) for heading in headings]
        if len(set(columns) - {None}) >= 3:
            return Header(separator, columns, headings)
    return None


def written(plot: Plot) -> str:
    return ",".join([*map(str, plot[:-1]), HOME_MARKS[plot.home] if plot.home else ""])


def _cells(line: int, text: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=separator != "\t"))
    except csv.Error:
        raise Invalid("MAP_BAD_WORD", line=line, text=typed.quoted(text)) from None
    # With the marks by which spreadsheets keep a figure as text.
    return [cell.strip().removeprefix("=").strip("'\" ") for cell in cells]


def _column(heading: str) -> str | None:
    words = re.findall(r"[^\W_]+", fields.folded(heading))
    found = [
        column
        for stem, column in _COLUMN_OF.items()
        if any(word.startswith(stem) if len(stem) > 1 else word == stem for word in words)
    ]
    return found[-1] if found else None
