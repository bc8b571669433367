"""Finds the table in a saved CSV: its separator, its headings and its rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from kermesse_core.errors import Invalid
from kermesse_core.files import text_of
from kermesse_ledger.reports.payments.wording import GOLD, HEADINGS, plain

MAX_ROWS = 50_000
MAX_COLUMNS = 200
NONE = "none"
_REQUIRED = ("reference", "amount")
# These only guard against a misreading, so nobody is asked about them.
_GUARDS = ("currency", "type")
_SEPARATORS = ",;\t|"
_LOOKED_AT = 50
# Zip, the older Excel, and PDF.
_OTHER_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    # The first row's cells, in a file that has no headings.
    headings: list[str]
    has_headings: bool
    # By role, from 0.
    columns: dict[str, int]
    titles: list[Row]
    rows: list[Row]

    @property
    def counts_gold(self) -> bool:
        return self.has_headings and not GOLD.isdisjoint(
            _spellings(self.headings[self.columns["amount"]])
        )


def read(saved: bytes, chosen: Mapping[str, str]) -> Sheet:
    """`chosen` has the columns that were named by hand, by role."""
    text = text_of(saved)
    if saved.startswith(_OTHER_FILES) or text.count("\0") > len(text) // 100:
        raise Invalid("NOT_A_CSV")
    text = text.translate(_INVISIBLE).replace("\0", "\ufffd")
    separator = max(_SEPARATORS, key=lambda each: _promise(text, each, chosen))
    rows = list(islice(_rows(text, separator), MAX_ROWS + _LOOKED_AT + 1))
    if not rows:
        raise Invalid("NO_PAYMENTS")
    top, has_headings = _top(rows[:_LOOKED_AT], chosen)
    body = rows[top + has_headings :]
    if len(body) > MAX_ROWS:
        raise Invalid("TOO_MANY_PAYMENTS", max=MAX_ROWS)
    headings = rows[top].cells
    if len(headings) > MAX_COLUMNS:
        raise Invalid("UNREADABLE_ROW", line=rows[top].line)
    columns = _columns(headings, chosen)
    _require_aligned(body, headings)
    return Sheet(headings, has_headings, columns, rows[:top], body)


def _rows(text: str, separator: str) -> Iterator[Row]:
    # Not strict, which would refuse a space after a closing quote.
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # A quote that is never closed swallows the rows after it.
            if reader.line_num > line and _swallows_rows(cells, separator):
                raise Invalid("UNREADABLE_ROW", line=line)
            row = Row(line, [_unmarked(cell.strip()) for cell in cells])
            if any(row.cells):
                yield row
            line = reader.line_num + 1
    except csv.Error:
        raise Invalid("UNREADABLE_ROW", line=line) from None


def _swallows_rows(cells: Sequence[str], separator: str) -> bool:
    later_lines = (line for cell in cells for line in cell.splitlines()[1:])
    return any(line.count(separator) >= max(len(cells) - 1, 1) for line in later_lines)


def _unmarked(cell: str) -> str:
    """Without the marks by which exports keep a spreadsheet from reading text as a number."""
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell.removeprefix("'")


def _promise(text: str, separator: str, chosen: Mapping[str, str]) -> tuple[int, int, int]:
    """How well a separator fits: by the headings that it reveals, then by even rows."""
    rows: list[Row] = []
    with suppress(Invalid):
        rows.extend(islice(_rows(text, separator), _LOOKED_AT))
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    width, count = widths.most_common(1)[0] if widths else (0, 0)
    known = max((_known(row, chosen) for row in rows if len(row.cells) > 1), default=0)
    return known, count, width


def _known(row: Row, chosen: Mapping[str, str]) -> int:
    """For how many roles a row has a heading."""
    words = {each for cell in row.cells[:MAX_COLUMNS] for each in _spellings(cell)}
    return sum(
        any(words & group for group in groups)
        or (plain(chosen.get(role, "")) in words and not chosen[role].isdecimal())
        for role, groups in HEADINGS.items()
    )


def _top(rows: Sequence[Row], chosen: Mapping[str, str]) -> tuple[int, bool]:
    """Where the table begins, and whether with headings."""
    known = [_known(row, chosen) if _is_words(row) else 0 for row in rows]
    if max(known) >= len(_REQUIRED):
        return known.index(max(known)), True
    usual = Counter(len(row.filled) for row in rows if len(row.filled) > 1).most_common(1)
    wide = usual[0][0] if usual else 1
    top = next(
        number
        for number, row in enumerate(rows)
        if len(row.filled) >= wide or (len(row.filled) > 1 and not _is_words(row))
    )
    return top, _is_words(rows[top])


def _is_words(row: Row) -> bool:
    return not any(re.match(r"\W*\d[\W\d]*\w{0,4}\W*\Z", cell[:40]) for cell in row.cells)


def _spellings(heading: str) -> list[str]:
    """As it is, and without a unit or a zone, as in `Amount (EUR)`."""
    heading = heading[:100]
    whole = plain(heading)
    bare = plain(re.sub(r"[(\[].*|,.*", "", heading))
    return [
        each
        for each in (whole, re.sub(r" (utc|gmt|msk|мск|eur|usd|gbp|rub|руб)$", "", bare))
        if each
    ]


def _columns(headings: Sequence[str], chosen: Mapping[str, str]) -> dict[str, int]:
    def ask(role: str) -> Invalid:
        return Invalid("WHICH_COLUMN", role=role, headings=[each[:60] for each in headings])

    columns: dict[str, int] = {}
    for role, name in chosen.items():
        if name.casefold() == NONE and role not in _REQUIRED:
            continue
        found = [n for n, each in enumerate(headings) if plain(each) == plain(name)]
        if name.isdecimal():
            found = [int(name) - 1] if 1 <= int(name) <= len(headings) else []
        if len(found) != 1 or found[0] in columns.values():
            raise ask(role)
        columns[role] = found[0]

    spellings = [_spellings(heading) for heading in headings]
    for role, groups in HEADINGS.items():
        if role in chosen:
            continue
        free = [n for n in range(len(headings)) if n not in columns.values()]
        matches = ([n for n in free if not group.isdisjoint(spellings[n])] for group in groups)
        found = next(filter(None, matches), [])
        if len(found) == 1:
            columns[role] = found[0]
        elif role in _REQUIRED or (found and role not in _GUARDS):
            raise ask(role)
    return columns


def _require_aligned(rows: Sequence[Row], headings: Sequence[str]) -> None:
    """A separator in a cell without quotes, such as a decimal comma, shifts the cells after it."""
    usual = Counter(len(row.cells) for row in rows).most_common(1)
    for row in rows:
        is_wider = len(row.cells) > max(len(headings), usual[0][0])
        if any(row.cells[len(headings) :]) or is_wider:
            raise Invalid("UNREADABLE_ROW", line=row.line)
