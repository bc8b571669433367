"""CSV, with its header in English, French or Russian."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from kermesse_campaign.etherlords.maps import fields
from kermesse_campaign.etherlords.rules import typed
from kermesse_campaign.etherlords.rules.chart import Plot
from kermesse_campaign.etherlords.rules.names import HOME_MARKS
from kermesse_core.errors import Invalid

HEADER = ",".join(fields.COLUMNS)

# How the word that tells a column begins.
_STEMS = {
    "territory": "t т territo numb numer территор номер",
    "primary": "p р prima первич основн",
    "secondary": "s second вторич второстеп",
    "major": "m м major majeur главн редк высш важн старш крупн",
    "native": "i nativ natif indigen autocht абориг тузем местн корен",
    "x": "x х",
    "y": "y у",
    "home": "h home capital depart maison foyer base domicile patrie origine nation"
    " дом столиц баз родин старт начальн наци",
}
# Of the columns that one heading names, the last: "territoire de départ" is the home.
_COLUMN_OF = {fields.folded(s): column for column, stems in _STEMS.items() for s in stems.split()}
_MAX_HEADER_LENGTH = 2000
_MAX_HEADINGS = 50
# No line holds it: a cell ends so only when its quote is never closed.
_END = "\u2028"


class Header(NamedTuple):
    line: int
    separator: str
    # None for a column that is not ours.
    columns: list[str | None]
    headings: list[str]

    def rows(self, every: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
        """From all the file's lines. A cell in quotes can take several."""
        is_whole = set(fields.COLUMNS).issubset(self.columns)
        width = 1 + max(place for place, heading in enumerate(self.headings) if heading)
        unread = enumerate(every[self.line :], self.line + 1)
        for line, text in unread:
            if fields.is_nothing(text):
                continue
            cells = _cells(line, chain([text], (more for _, more in unread)), self.separator)
            extra = [cell for cell in cells[width:] if cell]
            # Under no heading there may be one of ours.
            if not is_whole:
                extra += [c for h, c in zip(self.headings, cells, strict=False) if c and not h]
            # 1,000 without quotes makes one cell too many, and can move a 0 into the home's.
            if len(cells) > len(self.headings) and cells[width - 1] == "0":
                extra += ["0"] * (self.columns[width - 1] == "home")
            if extra:
                raise Invalid("MAP_EXTRA_CELL", line=line, text=typed.quoted(extra[0]))
            values = {c: cell for c, cell in zip(self.columns, cells, strict=False) if c and cell}
            if values and cells != self.headings:
                yield line, values

    def fault(self) -> Invalid | None:
        """A column of notes is welcome, unless it may be one of ours misspelt."""
        missing = [column for column in fields.COLUMNS if column not in self.columns]
        for column, heading in zip(self.columns, self.headings, strict=True):
            if column and self.columns.count(column) > 1:
                return Invalid("MAP_GIVEN_TWICE", line=self.line, text=typed.quoted(heading))
            if heading and not column and missing:
                return Invalid("MAP_UNKNOWN_COLUMN", line=self.line, text=typed.quoted(heading))
        for column in ("territory", "x", "y"):
            if column in missing:
                return Invalid("MAP_MISSING_COLUMN", line=self.line, column=column)
        return None


def header(line: int, text: str) -> Header | None:
    if len(text) > _MAX_HEADER_LENGTH or "@" in text:
        return None
    for separator in ",;\t|":
        try:
            headings = _cells(line, [text], separator)
        except Invalid:
            continue
        if sum(map(bool, headings)) > _MAX_HEADINGS:
            continue
        columns = [_column(heading) if heading else None for heading in headings]
        if len(set(columns) - {None}) >= 3:
            return Header(line, separator, columns, headings)
    return None


def written(plot: Plot) -> str:
    return ",".join([*map(str, plot[:-1]), HOME_MARKS[plot.home] if plot.home else ""])


def _cells(line: int, texts: Iterable[str], separator: str) -> list[str]:
    """Of one row."""
    ended = chain((f"{text}\n" for text in texts), [_END])
    try:
        cells = next(csv.reader(ended, delimiter=separator, skipinitialspace=separator != "\t"))
    except csv.Error:
        raise Invalid("MAP_BAD_WORD", line=line, text='"') from None
    if cells and cells[-1].endswith(_END):
        raise Invalid("MAP_BAD_WORD", line=line, text='"')
    # With the marks by which spreadsheets keep a figure as text.
    return [cell.strip().removeprefix("=").strip("'\" ") for cell in cells]


def _column(heading: str) -> str | None:
    """A letter names a column only alone, or after a word such as "position"."""
    words = re.findall(r"[^\W_]+", fields.folded(typed.quoted(heading).replace("№", "number ")))
    found = [
        c for stem, c in _COLUMN_OF.items() if stem[1:] and any(w.startswith(stem) for w in words)
    ]
    if found:
        return found[-1]
    return _COLUMN_OF.get(words[-1]) if 0 < len(words) <= 2 and "(s)" not in heading else None
