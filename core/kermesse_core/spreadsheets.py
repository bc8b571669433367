"""CSV in which people's text stays text."""

import codecs
import csv
import io
import re
from collections.abc import Iterable
from functools import lru_cache

# By which spreadsheets know UTF-8.
BYTE_ORDER_MARK = codecs.BOM_UTF8

_MONTH = (
    "(?:jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju|aug|ao[uû]|sep|oct|nov|d[eé]c"
    r"|янв|фев|мар|апр|ма[йя]|ию|авг|сен|окт|ноя|дек)[^\W\d]*"
)
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"""[\t\r']|[\s"]*[=+\-@]"""
    r"|[\s($€£]*[.,]?\d[\d\s.,:/%)$€£₽+-]*(?:e[+-]?\d+|[ap]m)?\Z"
    rf"|\d*[ /-]?{_MONTH}[ /-]?\d+\Z|\d+[ /-]?{_MONTH}\Z"
    r"|(?:true|false|vrai|faux|истина|ложь)\Z",
    re.IGNORECASE,
)
# One that expects another separator begins a cell in the middle of ours.
_INNER_FORMULA = re.compile(r'(?<=[,;\t\r\n])(?=[\s"]*[=+\-@])')


def csv_lines(rows: Iterable[Iterable[object]], separator: str) -> bytes:
    lines = io.StringIO()
    csv.writer(lines, delimiter=separator).writerows(
        [_marked(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return lines.getvalue().encode()


@lru_cache(maxsize=1024)
def _marked(text: str) -> str:
    return ("'" if _NOT_TEXT.match(text) else "") + _INNER_FORMULA.sub("'", text)
