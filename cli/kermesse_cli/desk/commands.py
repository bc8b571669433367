"""`kermesse ledger`."""

import dataclasses
import json

import typer

from kermesse_cli.desk import adjustments, entries, reading
from kermesse_cli.errors import Failure
from kermesse_cli.operations.access import settings_of
from kermesse_cli.operations.migrate import database_errors, owner_url_of
from kermesse_cli.terminal.options import DataOption, JsonOption
from kermesse_cli.terminal.printing import print_table, printable

app = typer.Typer(help="Check the books, and look after players' money.", no_args_is_help=True)


@app.command()
def verify(as_json: JsonOption = False, data: DataOption = None) -> None:
    """Recompute the books from their postings. Exits 1 if anything is wrong."""
    import psycopg

    from kermesse_core.settings import SettingError
    from kermesse_ledger.audit import audit

    try:
        report = audit(settings_of("ledger", data).required("database_url"))
    except SettingError as error:
        raise Failure(f"{error}. Give --data DIR, or set it to the ledger's database.") from None
    except psycopg.ProgrammingError:
        # Its message may quote the URL, password and all.
        raise Failure("KERMESSE_DATABASE_URL does not lead to the ledger's tables.") from None
    except psycopg.OperationalError as error:
        raise Failure(f"The books could not be read: {error}") from None

    if as_json:
        print(json.dumps(dataclasses.asdict(report)))
        raise typer.Exit(1 if report.faults else 0)
    if report.faults:
        print("The books do not hold:")
        for fault in report.faults:
            print(f"  {printable(fault)}")
        raise typer.Exit(1)
    print(f"The books hold: {report.posted:,} entries posted, {report.refused:,} refused.")
    print_table(
        ("currency", "minted", "in wallets", "debt", "staked", "burned", "shop and prizes"),
        [
            (currency, s.minted, s.in_wallets, s.debt, s.staked, s.burned, s.house)
            for currency, s in report.supply.items()
        ],
    )


@app.command()
def reset_sums(data: DataOption = None) -> None:
    """Have the sums behind the months' closes added up anew, as KERMESSE_MIGRATION_URL."""
    from kermesse_ledger.reports import sums

    with database_errors("reset the sums"):
        sums.discard(owner_url_of(settings_of("ledger", data)))
    print("The sums are discarded. The ledger adds them up again, and a close waits for that.")


for command in (
    reading.find,
    reading.statement,
    reading.balance,
    reading.search,
    reading.entry,
    reading.escrows,
    entries.grant,
    entries.reverse,
    entries.chargeback,
    adjustments.refund,
    adjustments.credit,
    adjustments.debit,
    adjustments.adjustments,
    adjustments.approve,
    adjustments.decline,
    adjustments.withdraw,
):
    app.command()(command)
