"""`kermesse load`."""

import json
from typing import Annotated

import typer

from kermesse_cli.errors import Failure


def load(
    scenario: Annotated[str, typer.Argument(help="A game's name, or mixed.")],
    url: Annotated[str, typer.Option(help="The gateway.")] = "http://127.0.0.1:8000",
    players: Annotated[int, typer.Option(min=1, max=20_000, help="Each has a socket.")] = 40,
    seconds: Annotated[float, typer.Option(min=1, max=86_400, help="The measured time.")] = 30,
    rate: Annotated[
        float | None,
        typer.Option(min=0.1, max=1e6, help="Commands a second in all. Without it, flat out."),
    ] = None,
    finance_token: Annotated[
        str,
        typer.Option(
            envvar="KERMESSE_FINANCE_TOKEN",
            show_default=False,
            help="Funds the players on a server that is not in test mode.",
        ),
    ] = "",
    as_json: Annotated[bool, typer.Option("--json", help="End with one JSON object.")] = False,
) -> None:
    """Play against a server with real clients, and report its speed and errors."""
    from urllib.parse import urlsplit

    import uvloop

    from kermesse_cli.load import report, run
    from kermesse_cli.load.scenarios import SCENARIOS

    if scenario not in SCENARIOS:
        raise Failure(f"{scenario!r} is not one of: {', '.join(SCENARIOS)}.")
    try:
        address = urlsplit(url)
        if address.scheme not in ("http", "https") or not address.hostname or address.port == 0:
            raise ValueError(url)
    except ValueError:
        raise Failure(
            f"--url must look like http://127.0.0.1:8000, and {url!r} does not."
        ) from None

    figures = uvloop.run(run.run(run.Plan(scenario, url, players, seconds, rate, finance_token)))
    if figures["generator_bound"]:
        typer.echo(report.warning(figures), err=True)
    typer.echo(json.dumps(figures) if as_json else report.in_words(figures))
    raise typer.Exit(1 if figures["errors"] else 0)
