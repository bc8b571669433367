"""`kermesse chaos`."""

import json
import secrets
import shutil
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kermesse_cli.errors import Failure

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
    as_json: Annotated[bool, typer.Option("--json", help="End with one line of JSON.")] = False,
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
    _say(f"Seed {seed}. Starting two of everything in {data}.")
    keep = True
    try:
        report = asyncio.run(_run_until_signalled(data, seed, seconds, chosen))
        keep = bool(report and report.violations)
    except OSError as error:  # such as a full disk
        raise Failure(f"Cannot run on {data}: {error}") from None
    finally:
        if keep:
            _say(f"The data and logs are kept in {data}.")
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
    import asyncio

    from kermesse_cli.chaos.rig import Rig
    from kermesse_cli.chaos.run import run
    from kermesse_cli.stack.folder import DataFolder

    rig = Rig(DataFolder(data), _say)
    running = asyncio.create_task(run(rig, seed, seconds, chosen, _say))

    def stop() -> None:
        # A second Ctrl-C must not cut the clean-up short.
        if not running.cancelling() and not rig.stack.stopping:
            running.cancel()
            _say("Stopping, with nothing checked.")

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        return await running
    return None


def _say(message: str) -> None:
    # The terminal may be gone, and the servers must still be stopped.
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)
