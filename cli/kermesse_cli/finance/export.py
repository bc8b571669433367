"""`kermesse finance export`."""

import os
import sys
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Any, BinaryIO

import typer

from kermesse_cli.desk.counter import Counter, Currency
from kermesse_cli.errors import Failure
from kermesse_cli.finance.options import FirstDay, LastDay, Month, Zone, days
from kermesse_cli.finance.refusals import reporting
from kermesse_cli.terminal.options import DataOption


class Format(StrEnum):
    CSV = auto()
    XLSX = auto()
    JOURNAL = auto()


_ENDINGS = {f".{each}": each for each in Format} | dict.fromkeys((".hledger", ".j"), Format.JOURNAL)


def export(
    file: Annotated[
        Path, typer.Argument(help="A .csv, .xlsx or .journal file to make; - for standard output.")
    ],
    month: Month = "",
    first_day: FirstDay = "",
    last_day: LastDay = "",
    zone: Zone = "UTC",
    account: Annotated[
        str, typer.Option(help="Only this player, by name or id, or house:NAME, or escrow:MATCH.")
    ] = "",
    currency: Annotated[Currency | None, typer.Option(help="Only this currency.")] = None,
    form: Annotated[
        Format | None, typer.Option("--format", help="When the file's ending does not say.")
    ] = None,
    semicolons: Annotated[
        bool, typer.Option("--semicolons", help="A CSV for French or Russian spreadsheets.")
    ] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file.")] = False,
    data: DataOption = None,
) -> None:
    """Export postings. The file takes its name only once it is whole."""
    from kermesse.ledger.v1 import reports_pb2 as pb
    from kermesse.ledger.v1.reports_pb2_grpc import ReportsStub
    from kermesse_core.errors import Problem
    from kermesse_core.ledger import player

    form = form or _ENDINGS.get(file.suffix.lower())
    if form is None:
        raise Failure("Name a .csv, .xlsx or .journal file, or give --format.")
    if str(file) != "-" and os.path.lexists(file) and not (overwrite and file.is_file()):
        raise Failure(f"{file} exists. Choose another name, or give --overwrite for a file.")
    period = days(month, first_day, last_day)

    async def ask(counter: Counter) -> int:
        is_name = account and ":" not in account
        request = pb.ExportPostingsRequest(
            format=pb.ExportFormat.Value(f"EXPORT_FORMAT_{form.name}"),
            zone=zone,
            account=player((await counter.holder(account)).account_id) if is_name else account,
            currency=currency or "",
            semicolons=semicolons,
            first_day=period["first_day"],
            last_day=period["last_day"],
        )
        parts: Any = ReportsStub(counter.ledger).ExportPostings(request)
        size = 0
        with _whole_or_nothing(file) as output:
            async with aclosing(parts):
                await anext(parts)
                try:
                    async for part in parts:
                        size += output.write(part.data)
                except Problem as problem:
                    raise Failure(f"The export broke off ({problem.reason}). Repeat it.") from None
        return size

    size = reporting(data, ask)
    typer.echo(f"Wrote {size:,} bytes to {file}.", err=True)


@contextmanager
def _whole_or_nothing(file: Path) -> Iterator[BinaryIO]:
    try:
        if str(file) == "-":
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
            return
        draft = file.with_name(f"{file.name}.{os.getpid()}.unfinished")
        with draft.open("xb") as output:
            try:
                yield output
                output.flush()
                os.fsync(output.fileno())
                draft.replace(file)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise Failure(f"{file} could not be written: {error.strerror}.") from None
