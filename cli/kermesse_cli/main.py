"""The `kermesse` command. Each command imports what it needs when it runs, so all start fast."""

import io
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from kermesse_cli import finance, referee, schemas
from kermesse_cli.backups.commands import backup, restore
from kermesse_cli.chaos.command import chaos
from kermesse_cli.desk import commands as ledger
from kermesse_cli.desk.void import void
from kermesse_cli.errors import Failure
from kermesse_cli.load.command import load
from kermesse_cli.operations import parked, staff
from kermesse_cli.operations.migrate import migrate
from kermesse_cli.stack.commands import scale, serve, status, up


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A name in Cyrillic must not stop a report on a terminal that cannot show it.
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except Failure as failure:
            typer.echo(failure, err=True)
            raise typer.Exit(1) from None


app = typer.Typer(
    cls=_Commands,
    help="Run and look after a Kermesse installation.",
    no_args_is_help=True,
    add_completion=False,
    # They could print a password held in a local variable.
    pretty_exceptions_enable=False,
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib import metadata

        print(metadata.version("kermesse"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Those that come before any command."""


app.command()(up)
app.command()(status)
app.command()(scale)
app.command()(backup)
app.command()(restore)
app.command()(serve)
app.command()(migrate)
app.command()(void)
app.command()(load)
app.command()(schemas.schemas)
app.command()(chaos)
app.add_typer(staff.app, name="staff")
app.add_typer(ledger.app, name="ledger")
app.add_typer(finance.app, name="finance")
app.add_typer(parked.app, name="parked")
app.add_typer(referee.app, name="referee")
