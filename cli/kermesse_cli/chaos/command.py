"""`kermesse chaos`."""

import json
import secrets
import shutil
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.terminal.options import JsonOption
from kermesse_cli.terminal.printing import say

if TYPE_CHECKING:
    from kermesse_cli.chaos.report import Report
    from kermesse_cli.chaos.schedule import Fault

INTERRUPTED = 130


def chaos(
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=2**53 - 1, help="Decides the faults. Drawn if left out."),
    ] = None,
    seconds: Annotated[
        int, typer.Option(min=1, max=3600, help="No wave of faults starts after this long.")
    ] = 60,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="FAULT", help="Such as freeze or kill:cards. May be repeated."),
    ] = None,
    list_faults: Annotated[bool, typer.Option("--list", help="Name the faults, and stop.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Play on a stack of its own while breaking it. Exits 1 if a promise was broken."""
    import asyncio

    from kermesse_cli.chaos.schedule import catalogue

    chosen = catalogue(only or ())
    if list_faults:
        print("\n".join(fault.name for fault in chosen))
        return
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    data = Path(tempfile.mkdtemp(prefix="kermesse-chaos-"))
    say(f"Seed {seed}. Starting two of everything in {data}.")
    keep = True
    try:
        report = asyncio.run(_run_until_signalled(data, seed, seconds, chosen))
        keep = bool(report and report.needs_a_look)
    except OSError as error:  # such as a full disk
        raise Failure(f"Cannot run on {data}: {error}") from None
    finally:
        if keep:
            say(f"The data and logs are kept in {data}.")
        else:
            shutil.rmtree(data, ignore_errors=True)
    if report is None:
        raise typer.Exit(INTERRUPTED)
    report.data = str(data) if keep else None
    print(json.dumps(report.document()) if as_json else report.words())
    raise typer.Exit(1 if report.violations else 0)


async def _run_until_signalled(
    data: Path, seed: int, seconds: int, chosen: list["Fault"]
) -> "Report | None":

    from kermesse_cli.chaos.rig import Rig
    from kermesse_cli.chaos.run import run
    from kermesse_cli.stack.folder import DataFolder
    from kermesse_cli.terminal.signals import until_signalled

    rig = Rig(DataFolder(data), say)
    running = run(rig, seed, seconds, chosen, say)
    return await until_signalled(
        running, lambda: rig.stack.stopping, "Stopping, with nothing checked."
    )
