"""`kermesse finance reconcile`."""

import sys
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kermesse_cli.desk.counter import Counter
from kermesse_cli.errors import Failure
from kermesse_cli.finance.options import FirstDay, LastDay, Month, Zone, days
from kermesse_cli.finance.refusals import reporting, worded
from kermesse_cli.terminal.options import DataOption, JsonOption
from kermesse_cli.terminal.printing import print_json, print_table, printable

if TYPE_CHECKING:
    from kermesse.ledger.v1.reports_pb2 import Discrepancy, Reconciliation
    from kermesse_core.errors import Problem

DISAGREE = 3
_SECONDS = 60
_MAX_BYTES = 4 * 2**20
# The request's field that answers each question.
_QUESTIONS = {
    "WHICH_COLUMN": "columns",
    "WHICH_DATE_ORDER": "date_order",
    "WHICH_DECIMAL_MARK": "decimal_mark",
    "WHICH_PRICE": "price",
}

Column = Annotated[str, typer.Option(metavar="COLUMN", help="A heading, or a number from 1.")]
Spare = Annotated[str, typer.Option(metavar="COLUMN", help="A heading, a number, or none.")]


class DateOrder(StrEnum):
    DMY = auto()
    MDY = auto()
    YMD = auto()


class DecimalMark(StrEnum):
    POINT = auto()
    COMMA = auto()


def reconcile(
    file: Annotated[Path, typer.Argument(help="The provider's CSV; - for standard input.")],
    month: Month = "",
    first_day: FirstDay = "",
    last_day: LastDay = "",
    zone: Zone = "UTC",
    reference_column: Column = "",
    amount_column: Column = "",
    account_column: Spare = "",
    date_column: Spare = "",
    status_column: Spare = "",
    date_order: Annotated[DateOrder | None, typer.Option(help="Of a date like 01/02/26.")] = None,
    decimal_mark: Annotated[DecimalMark | None, typer.Option(help="Of the amounts.")] = None,
    price: Annotated[str, typer.Option(help="Of one gold, if the amounts are money.")] = "",
    days_apart: Annotated[
        int, typer.Option(min=0, max=366, help="How far a grant may be from its payment.")
    ] = 1,
    as_json: JsonOption = False,
    data: DataOption = None,
) -> None:
    """Compare a payment provider's CSV with the grants of gold. Exits 3 if they disagree."""
    from kermesse.ledger.v1 import reports_pb2 as pb
    from kermesse.ledger.v1.reports_pb2_grpc import ReportsStub
    from kermesse_core.errors import Refused
    from kermesse_core.rpc import protojson

    saved = _read(file, _MAX_BYTES)
    fields: dict[str, Any] = days(month, first_day, last_day) | {
        "zone": zone,
        "price": price,
        "days_apart": days_apart,
        "date_order": date_order and str(date_order),
        "decimal_mark": decimal_mark and str(decimal_mark),
        "columns": {
            "reference": reference_column,
            "amount": amount_column,
            "account": account_column,
            "date": date_column,
            "status": status_column,
        },
    }

    async def ask(counter: Counter) -> "Reconciliation | Problem":
        request = protojson.build(pb.ReconcileRequest, fields)
        request.file = saved
        try:
            return await ReportsStub(counter.ledger).Reconcile(request, timeout=_SECONDS)
        except Refused as refusal:
            if refusal.reason not in _QUESTIONS:
                raise
            return refusal

    while not isinstance(found := reporting(data, ask), pb.Reconciliation):
        _answer(found, fields, may_ask=str(file) != "-" and sys.stdin.isatty())
    if as_json:
        print_json(found)
    else:
        _show(found, zone)
    if found.discrepancy_count:
        raise typer.Exit(DISAGREE)


def _read(file: Path, most: int) -> bytes:
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as opened:
            saved = opened.read(most + 1)
    except OSError as error:
        raise Failure(f"{file} could not be read: {error.strerror}.") from None
    if len(saved) > most:
        raise Failure(f"{file} is over {most // 2**20} MiB. Split it by period.")
    if not saved:
        raise Failure(f"{file} is empty.")
    return saved


def _answer(question: "Problem", fields: dict[str, Any], *, may_ask: bool) -> None:
    """Puts the person's answer among the request's fields."""
    field, role = _QUESTIONS[question.reason], question.params.get("role")
    flag = f"--{role}-column" if role else f"--{field.replace('_', '-')}"
    choices = list(DecimalMark) if field == "decimal_mark" else question.params.get("orders", [])
    usage = f"{flag} {'|'.join(choices) or ('NUMBER' if role else 'PRICE')}"
    if not may_ask:
        raise Failure(f"{worded(question)} Answer with {usage}.")
    typer.echo(worded(question), err=True)
    typed = ""
    while not typed or (choices and typed not in choices):
        typed = typer.prompt(usage, err=True).strip()
    if role:
        fields[field][role] = typed
    else:
        fields[field] = typed


def _show(found: "Reconciliation", zone: str) -> None:
    columns = [
        f"{role.name} {found.headings[int(number) - 1]!r}"
        if number != "none"
        else f"no {role.name}"
        for role, number in found.columns.ListFields()
    ]
    print(printable(f"Rows read: {found.rows:,}. Columns: {', '.join(columns)}."))
    if found.skipped_lines:
        print(f"Lines taken for titles, notes or totals: {str(list(found.skipped_lines))[1:-1]}.")
    print(printable(f"Grants from {found.first_day} to {found.last_day}, in {zone}."))
    print(f"Gold paid for: {found.paid_gold}. Gold granted: {found.granted_gold}.")
    print(
        f"Matched: {found.matched:,}. Cancelled on both sides: {found.cancelled:,}."
        f" Discrepancies: {found.discrepancy_count:,}."
    )
    if found.discrepancies:
        print()
        heads = ("what", "reference", "in the file", "in the ledger")
        print_table(heads, [_row(each) for each in found.discrepancies])
    if found.discrepancy_count > len(found.discrepancies):
        print(f"Only the first {len(found.discrepancies):,} are listed.")


def _row(found: "Discrepancy") -> tuple[str, ...]:
    from kermesse.ledger.v1.reports_pb2 import DiscrepancyKind

    def joined(*parts: str) -> str:
        return ", ".join(filter(None, parts))

    grant = found.grant
    paid = [
        joined(f"line {row.line}: {row.gold} gold", row.account, row.day, row.status)
        for row in found.payments
    ]
    granted = joined(
        f"entry {grant.entry_id}: {grant.amount} {grant.currency}",
        grant.name or grant.account_id,
        grant.day,
        "" if grant.reference == found.reference else f"as {grant.reference}",
    )
    kind = DiscrepancyKind.Name(found.kind).removeprefix("DISCREPANCY_KIND_")
    return (
        kind.lower().replace("_", " "),
        found.reference,
        "; ".join(paid) or "-",
        granted if grant.entry_id else "-",
    )
