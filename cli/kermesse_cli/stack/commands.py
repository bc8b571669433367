"""`kermesse up` and `kermesse status`."""

import json
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.registry import MAX_WORKERS, WORKERS

if TYPE_CHECKING:
    from kermesse_cli.stack.stack import Stack

DEFAULT_DATA = Path(".kermesse")

Data = Annotated[Path, typer.Option(metavar="DIR", help="The data folder.")]


def up(
    data: Data = DEFAULT_DATA,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port for players.")] = 8000,
    host: Annotated[
        str, typer.Option(help="The address for players; 0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    workers: Annotated[
        int, typer.Option(min=1, max=MAX_WORKERS, help="Replicas of each worker.")
    ] = 1,
    test_mode: Annotated[
        bool,
        typer.Option(
            "--test-mode", help="No rate limits, a clock that moves, and free money for all."
        ),
    ] = False,
    monitoring: Annotated[
        bool, typer.Option("--monitoring", help="Also start Prometheus, with our rules.")
    ] = False,
    monitoring_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Its port on loopback, if not a free one.")
    ] = None,
) -> None:
    """Start PostgreSQL, NATS, Redis and every service. Ctrl-C stops them all."""
    import asyncio

    from kermesse_cli.stack.folder import DataFolder
    from kermesse_cli.stack.stack import Stack

    if not host:
        raise Failure("--host is empty. Give an address of this machine, or 0.0.0.0.")
    replicas = {part.name: workers for part in WORKERS}
    stack = Stack(
        DataFolder(data),
        host=host,
        port=port,
        test_mode=test_mode,
        replicas=replicas,
        prometheus_port=monitoring_port or (0 if monitoring else None),
        say=_say,
    )
    try:
        asyncio.run(_run_until_signalled(stack))
    except OSError as error:  # such as a full disk
        raise Failure(f"Cannot run on {stack.folder.path}: {error}") from None


async def _run_until_signalled(stack: "Stack") -> None:
    import asyncio

    running = asyncio.create_task(_run(stack))

    def stop() -> None:
        # A second Ctrl-C must not cut the clean-up short.
        if not running.cancelling() and not stack.stopping:
            running.cancel()
            _say("Stopping.")

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        # nohup asks for SIGHUP to be ignored.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await running


async def _run(stack: "Stack") -> None:
    async with stack.running():
        mode = " in test mode" if stack.folder.test_mode else ""
        print(f"Kermesse is ready{mode} at {stack.layout.url()}", flush=True)
        for url in stack.layout.outside_urls():
            print(f"Other machines can try {url}", flush=True)
        if port := stack.layout.servers.get("prometheus"):
            print(f"Prometheus is at http://127.0.0.1:{port}", flush=True)
        if stack.layout.waives_second_factor:
            _say("Staff need no second factor. Behind a proxy, set KERMESSE_SECOND_FACTOR=true.")
        _say(f"Data and logs are in {stack.folder.path}. Ctrl-C stops it.")
        await stack.watch()


def _say(message: str) -> None:
    # The terminal may be gone, and the servers must still be stopped.
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)


def status(
    data: Data = DEFAULT_DATA,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """List a local stack's live processes. Exits with 1 unless `up` is running."""
    from kermesse_cli.stack import roster
    from kermesse_cli.stack.folder import DataFolder

    folder = DataFolder(data)
    listed = roster.read(folder)
    alive = [member for member in listed.members if member.is_alive()] if listed else []
    rows: list[dict[str, object]] = []
    for member in alive:
        assert listed
        ports = listed.layout.ports_of(member.name, member.replica)
        rows.append({"name": member.name, "pid": member.pid, "replica": member.replica, **ports})
    if as_json:
        print(json.dumps(rows))
    elif rows:
        columns = ("name", "pid", "port", "inner_port")
        for cells in [columns, *([row.get(column, "") for column in columns] for row in rows)]:
            print("".join(f"{cell!s:<20}" for cell in cells).rstrip())
    if not listed or not listed.supervisor.is_alive():
        raise roster.not_running(folder)
