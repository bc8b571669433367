"""A provider's file as payments. What could be read in two ways is asked, never guessed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from kermesse_core.errors import Invalid
from kermesse_ledger.reports.payments import amounts, dates, sheet
from kermesse_ledger.reports.payments.cells import Cell
from kermesse_ledger.reports.payments.sheet import Row, Sheet
from kermesse_ledger.reports.payments.wording import STATUSES, TOTAL, Status, plain

_MAX_REFERENCE = 128
# What a spreadsheet leaves of a long number.
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
# What a data frame makes of a whole one.
_WHOLE = re.compile(r"\A(\d+)\.0\Z")
_MONEY_SIGN = re.compile(r"[$€£₽¥]|[(\[,] ?[A-Z]{3}\b")
_MONEY_WORD = re.compile(
    r"\b(eur|euros?|usd|dollars?|gbp|rub|руб\w*|р|cents?|ttc|price|prix|цена)\b"
)


@dataclass(frozen=True)
class Answers:
    """What the accountant has said about the file. Each may be left empty."""

    zone: str = "UTC"
    columns: Mapping[str, str] = field(default_factory=dict)
    date_order: str = ""
    decimal_mark: str = ""
    price: Decimal | None = None


class Payment(NamedTuple):
    line: int
    reference: str
    # Below zero on a row of its own that gives money back.
    gold: Decimal
    account: str
    day: date | None
    status: Status
    status_text: str


@dataclass(frozen=True)
class Payments:
    sheet: Sheet
    rows: list[Payment]
    skipped_lines: list[int]


def read(saved: bytes, answers: Answers) -> Payments:
    table = sheet.read(saved, answers.columns)
    rows = [row for row in table.rows if not _is_remark(row, table)]
    nameless = [row for row in rows if not row.cell(table.columns["reference"])]
    rows = [row for row in rows if row.cell(table.columns["reference"])]
    if not rows and not nameless:
        raise Invalid("NO_PAYMENTS")

    def column(role: str) -> list[Cell]:
        return [Cell(row.line, row.cell(table.columns.get(role))) for row in rows]

    for cell in column("reference"):
        if len(cell.text) > _MAX_REFERENCE or _ROUNDED.fullmatch(cell.text):
            raise cell.unreadable("reference")
    sums = amounts.read(column("amount"), answers.decimal_mark, are_whole=not answers.price)
    _require_totals(nameless, table, sum((each.value for each in sums), Decimal()))
    price = _price(table, column("amount"), sums, column("currency"), answers.price)
    statuses = _statuses(column("status"), column("type"))

    days: dict[int, date] = {}
    if "date" in table.columns:
        # A payment that failed may have no date.
        dated = [c for c, s in zip(column("date"), statuses, strict=True) if c.text or s == "paid"]
        heading = table.headings[table.columns["date"]] if table.has_headings else ""
        found = dates.read(dated, answers.date_order, answers.zone, heading)
        days = {cell.line: day for cell, day in zip(dated, found, strict=True)}

    payments = [
        Payment(
            row.line,
            _WHOLE.sub(r"\1", row.cell(table.columns["reference"])),
            amount.value / price,
            row.cell(table.columns.get("account"))[:100],
            days.get(row.line),
            "refunded" if amount.value < 0 and status == "paid" else status,
            row.cell(table.columns.get("status"))[:100],
        )
        for row, amount, status in zip(rows, sums, statuses, strict=True)
    ]
    kept = {row.line for row in rows}
    skipped = [row.line for row in (*table.titles, *table.rows) if row.line not in kept]
    return Payments(table, payments, skipped)


def _is_remark(row: Row, table: Sheet) -> bool:
    """A note, a total, or the headings again on a new page."""
    filled, reference = row.filled, row.cell(table.columns["reference"])
    if table.has_headings and row.cells == table.headings:
        return True
    if len(filled) == 1 and not row.cell(table.columns["amount"]):
        # A row that was cut short after its reference is no note.
        return bool(re.search(r"^[#*=`-]|[^\W\d]:? |^[^\W\d]+:?$", filled[0]))
    if reference and reference != filled[0]:
        return False
    # A payment has a date, though its player be called Total.
    has_date = re.search(r"\d\W+\w+\W+\d", row.cell(table.columns.get("date")))
    label = plain(filled[0][:100])
    if reference and re.search(r"\d", reference) and " " not in reference:
        return False
    return bool(TOTAL.match(label)) and (not has_date or bool(TOTAL.fullmatch(plain(reference))))


def _require_totals(nameless: Sequence[Row], table: Sheet, total: Decimal) -> None:
    """A row with no reference can only be the sum of the others."""
    for row in nameless:
        is_total = amounts.could_be(row.cell(table.columns["amount"]), total)
        if not is_total or any(row.cell(table.columns.get(role)) for role in ("date", "account")):
            raise Cell(row.line, "").unreadable("reference")


def _price(
    table: Sheet,
    cells: Sequence[Cell],
    sums: Sequence[amounts.Amount],
    currencies: Sequence[Cell],
    given: Decimal | None,
) -> Decimal:
    """By what the amounts are divided to give gold."""
    if table.counts_gold:
        return Decimal(1)
    units: dict[str, Cell] = {}
    for cell, amount, named in zip(cells, sums, currencies, strict=True):
        if unit := amounts.currency(named.text) or amount.unit:
            units.setdefault(unit, named if named.text else cell)
    if len(units) > 1:
        raise list(units.values())[1].refusal("MIXED_CURRENCIES")
    if given:
        return given
    fractions = [cell for cell, each in zip(cells, sums, strict=True) if each.value % 1]
    heading = table.headings[table.columns["amount"]][:100]
    if units or fractions or _MONEY_SIGN.search(heading) or _MONEY_WORD.search(plain(heading)):
        raise (fractions or cells)[0].refusal("WHICH_PRICE")
    return Decimal(1)


def _statuses(cells: Sequence[Cell], kinds: Sequence[Cell]) -> list[Status]:
    """An empty status means paid only in a file that marks nothing but the exceptions."""
    says_paid = any(_meaning(cell.text[:100]) == "paid" for cell in cells)
    empty: Status | None = None if says_paid else "paid"
    return [_status(cell, kind, empty) for cell, kind in zip(cells, kinds, strict=True)]


def _status(cell: Cell, kind: Cell, empty: Status | None) -> Status:
    status = _meaning(cell.text[:100]) if cell.text else empty
    if status is None:
        raise cell.unreadable("status")
    # Some providers list a refund as a transaction of that type, which succeeded.
    return "refunded" if status == "paid" and _meaning(kind.text[:100]) == "refunded" else status


@lru_cache(maxsize=256)
def _meaning(text: str) -> Status | None:
    return next((status for status, words in STATUSES.items() if plain(text) in words), None)
