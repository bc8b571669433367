"""`kermesse up`, `status`, `serve` and `scale`."""

import json
import time
from typing import TYPE_CHECKING, Annotated

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.registry import MAX_WORKERS, PARTS, WORKERS, part_named
from kermesse_cli.terminal.options import DEFAULT_DATA, JsonOption, LocalData
from kermesse_cli.terminal.printing import say

if TYPE_CHECKING:
    from kermesse_cli.stack.stack import Stack


def up(
    data: LocalData = DEFAULT_DATA,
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
    demo: Annotated[
        bool, typer.Option("--demo", help="Fill a new folder with bots who play.")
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
    from kermesse_cli.terminal.signals import until_signalled

    if not host:
        raise Failure("--host is empty. Give an address of this machine, or 0.0.0.0.")
    replicas = {part.name: workers for part in WORKERS}
    stack = Stack(
        DataFolder(data),
        host=host,
        port=port,
        test_mode=test_mode,
        demo=demo,
        replicas=replicas,
        prometheus_port=monitoring_port or (0 if monitoring else None),
        say=say,
    )
    try:
        asyncio.run(until_signalled(_run(stack), lambda: stack.stopping, "Stopping."))
    except OSError as error:  # such as a full disk
        raise Failure(f"Cannot run on {stack.folder.path}: {error}") from None


async def _run(stack: "Stack") -> None:
    import asyncio
    from contextlib import AsyncExitStack

    from kermesse_cli.demo.guide import guide

    async with stack.running(), AsyncExitStack() as exits:
        mode = " in test mode" if stack.folder.test_mode else ""
        mode += " as a demo" if stack.folder.demo else ""
        print(f"Kermesse is ready{mode} at {stack.layout.url()}", flush=True)
        for url in stack.layout.outside_urls():
            print(f"Other machines can try {url}", flush=True)
        if port := stack.layout.servers.get("prometheus"):
            print(f"Prometheus is at http://127.0.0.1:{port}", flush=True)
        if stack.layout.waives_second_factor:
            say("Staff need no second factor. Behind a proxy, set KERMESSE_SECOND_FACTOR=true.")
        say(f"Data and logs are in {stack.folder.path}. Ctrl-C stops it.")
        if stack.folder.demo:
            guiding = asyncio.create_task(guide(stack.folder, stack.layout.url()))
            exits.callback(guiding.cancel)
        await stack.watch()


def status(as_json: JsonOption = False, data: LocalData = DEFAULT_DATA) -> None:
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


def serve(
    name: Annotated[str, typer.Argument(help=", ".join(part.name for part in PARTS))],
) -> None:
    """Run one service or worker, set by KERMESSE_* variables."""
    from kermesse_cli.stack import serve

    serve.serve(name)


def scale(
    worker: Annotated[str, typer.Argument(help=", ".join(part.name for part in WORKERS))],
    replicas: Annotated[
        int, typer.Argument(min=0, max=MAX_WORKERS, metavar="N", help="How many replicas.")
    ],
    data: LocalData = DEFAULT_DATA,
) -> None:
    """Change how many replicas of a worker a running local stack has, until it is stopped."""
    import asyncio

    from kermesse_cli.stack import probes, roster
    from kermesse_cli.stack.folder import DataFolder
    from kermesse_cli.stack.supervisor import READY_SECONDS

    name, folder = part_named(worker, WORKERS).name, DataFolder(data)

    def running() -> roster.Roster:
        listed = roster.read(folder)
        if not listed or not listed.supervisor.is_alive():
            raise roster.not_running(folder)
        return listed

    def is_done() -> bool:
        planned = running().layout.replicas[name]
        return len(planned) == replicas and all(
            asyncio.run(probes.http_ready(each.inner_port)) for each in planned
        )

    running()
    roster.ask_for(folder, name, replicas)
    give_up_at = time.monotonic() + READY_SECONDS
    while not is_done():
        if roster.asked_for(folder, name) != replicas:
            raise Failure(f"Another command has scaled {name} meanwhile.")
        if time.monotonic() > give_up_at:
            raise Failure(f"{name} is not ready after {READY_SECONDS} seconds. See {folder.logs}.")
        time.sleep(0.05)
    print(f"{name}: {replicas} ready")
