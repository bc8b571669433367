"""A column of amounts. Its cells together show which mark is the decimal one."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from kermesse_ledger.reports.payments.cells import Cell
from kermesse_ledger.reports.payments.wording import GOLD, plain

_MAX_LENGTH = 40
_AMOUNT = re.compile(
    r"(?P<before>[^\d.,]*)(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?)"
    r"(?:[eE](?P<power>[+-]0?\d))?(?P<after>\D*)",
    re.ASCII,
)
_MARKS = str.maketrans("−–’\u00a0\u202f\u2009", "--'   ")
_UNIT = re.compile(r"|[A-Z]{0,2}[$€£₽¥]|[A-Z]{3}|(?i:eur|euros?|usd|gbp|rub|р|руб\w*)")
_SYMBOLS = {
    "€": "EUR",
    "EURO": "EUR",
    "EUROS": "EUR",
    "$": "USD",
    "US": "USD",
    "£": "GBP",
    "₽": "RUB",
}
# By the decimal mark. Thousands come in threes, with one mark throughout.
_NUMBERS = {
    point: re.compile(
        rf"(?:\d{{0,15}}|[1-9]\d{{0,2}}([{other}' ])\d{{3}}(?:\1\d{{3}}){{0,3}})(?:[{point}]\d+)?"
    )
    for point, other in (".,", ",.")
}


class Amount(NamedTuple):
    value: Decimal
    # A currency that the cell names, other than gold.
    unit: str


class _Written(NamedTuple):
    is_negative: bool
    digits: str
    unit: str
    # Of ten.
    power: int = 0


def read(cells: Sequence[Cell], decimal_mark: str, *, are_whole: bool) -> list[Amount]:
    """`decimal_mark` is empty unless it was given. `are_whole` says that they count gold."""
    written = [_split(cell) for cell in cells]
    marks = [decimal_mark] if decimal_mark else list(_NUMBERS)
    for cell, each in zip(cells, written, strict=True):
        marks = [mark for mark in marks if _NUMBERS[mark].fullmatch(each.digits)]
        if not marks:
            raise cell.unreadable("amount")
    mark = marks[0]
    doubtful = [n for n, each in enumerate(written) if re.search("[.,]", each.digits)]
    if len(marks) > 1 and doubtful:
        # Where 5 has no decimals, 1,000 gold is not one with three.
        first = written[doubtful[0]].digits
        is_one_mark = len({c for n in doubtful for c in written[n].digits if c in ".,"}) == 1
        is_plain = not any(each.power for each in written)
        if not (are_whole and is_one_mark and is_plain and len(doubtful) < len(written)):
            raise cells[doubtful[0]].refusal("WHICH_DECIMAL_MARK")
        mark = "," if "." in first else "."
    return [Amount(_value(each, mark), each.unit) for each in written]


def could_be(text: str, value: Decimal) -> bool:
    found = _AMOUNT.fullmatch(text[:_MAX_LENGTH].translate(_MARKS))
    return found is not None and any(
        number.fullmatch(found["digits"])
        and _value(_Written(False, found["digits"], ""), mark) == abs(value)
        for mark, number in _NUMBERS.items()
    )


def currency(text: str) -> str:
    """Its code, or nothing for gold."""
    if plain(text) in GOLD:
        return ""
    code = plain(text).upper() or text
    return "RUB" if code.startswith("Р") else _SYMBOLS.get(code, code)


def _split(cell: Cell) -> _Written:
    found = len(cell.text) <= _MAX_LENGTH and _AMOUNT.fullmatch(cell.text.translate(_MARKS))
    if not found:
        raise cell.unreadable("amount")
    around = found["before"] + found["after"]
    signs, unit = re.sub(r"[^-+()]", "", around), re.sub(r"[-+()]", "", around).strip(" .")
    if signs not in ("", "+", "-", "()") or not (_UNIT.fullmatch(unit) or plain(unit) in GOLD):
        raise cell.unreadable("amount")
    return _Written(signs in ("-", "()"), found["digits"], currency(unit), int(found["power"] or 0))


def _value(written: _Written, mark: str) -> Decimal:
    value = Decimal(re.sub(rf"[^\d{mark}]", "", written.digits).replace(",", "."))
    return (-value if written.is_negative else value).scaleb(written.power)
