"""`kermesse load`."""

import json
import math
import os
import re
from pathlib import Path
from typing import Annotated

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.terminal.options import JsonOption


def load(
    scenario: Annotated[str, typer.Argument(help="A game's name, or mixed.")],
    url: Annotated[str, typer.Option(help="The gateway.")] = "http://127.0.0.1:8000",
    players: Annotated[int, typer.Option(min=1, max=200_000, help="Each has a socket.")] = 40,
    seconds: Annotated[float, typer.Option(min=1, max=86_400, help="The measured time.")] = 30,
    rate: Annotated[
        float | None,
        typer.Option(min=0.1, max=1e6, help="Commands a second in all. Without it, flat out."),
    ] = None,
    ramp: Annotated[
        float,
        typer.Option(min=0, max=86_400, help="Players and rate grow over these first seconds."),
    ] = 0,
    processes: Annotated[
        int, typer.Option(min=1, max=64, help="They share the players. Each needs a core.")
    ] = 1,
    page_path: Annotated[
        Path | None, typer.Option("--report", help="Write an HTML report with plots to this file.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play against a server with real clients, and report its speed and errors.

    Outside test mode, KERMESSE_FINANCE_TOKEN funds the players,
    and KERMESSE_STAFF_TOKEN gives the report its queue age.
    """
    from urllib.parse import urlsplit

    import uvloop

    from kermesse_cli.load import page, report, run
    from kermesse_cli.load.plan import MAX_PLAYERS_A_PROCESS, Plan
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

    if ramp > seconds:
        raise Failure(f"--ramp {ramp:g} is longer than the run, which is --seconds {seconds:g}.")
    if processes < (needed := math.ceil(players / MAX_PLAYERS_A_PROCESS)):
        raise Failure(f"{players} players need --processes {needed} or more.")
    # No flag takes a secret, which every user of the machine could read in its process list.
    finance_token = os.environ.get("KERMESSE_FINANCE_TOKEN", "")
    staff_token = os.environ.get("KERMESSE_STAFF_TOKEN", "")
    for name, token in {"FINANCE": finance_token, "STAFF": staff_token}.items():
        if not re.fullmatch(r"[!-~]*", token):
            raise Failure(f"KERMESSE_{name}_TOKEN holds a space or a character that no token has.")
    if page_path:
        _require_writable(page_path)

    plan = Plan(scenario, url, players, seconds, rate, ramp, processes, finance_token, staff_token)
    outcome = uvloop.run(run.run(plan, with_queues=page_path is not None))
    figures = report.figures(outcome)
    try:
        if page_path:
            server = address.netloc.rpartition("@")[2]
            page_path.write_text(page.html(outcome, figures, server), encoding="utf-8")
            typer.echo(f"The report is in {page_path}.", err=True)
    except OSError as error:
        raise Failure(f"The report was not written to {page_path}: {error.strerror}.") from None
    finally:
        for warning in report.warnings(figures):
            typer.echo(warning, err=True)
        typer.echo(json.dumps(figures) if as_json else report.in_words(figures))
    raise typer.Exit(1 if figures["errors"] else 0)


def _require_writable(path: Path) -> None:
    """Leaves an earlier report as it is, and no empty file."""
    try:
        is_new = not path.exists()
        path.open("a").close()
        if is_new:
            path.resolve().unlink()
    except OSError as error:
        raise Failure(f"The report cannot be written to {path}: {error.strerror}.") from None
