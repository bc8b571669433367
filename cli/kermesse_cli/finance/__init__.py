"""`kermesse finance`."""

import typer

from kermesse_cli.finance.close import close
from kermesse_cli.finance.export import export
from kermesse_cli.finance.reconcile import reconcile

app = typer.Typer(help="Close a month, reconcile payments, export the books.", no_args_is_help=True)
app.command()(close)
app.command()(reconcile)
app.command()(export)
