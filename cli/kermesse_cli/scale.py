"""`kermesse scale`."""

import time
from typing import Annotated

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.registry import MAX_WORKERS, WORKERS, part_named
from kermesse_cli.up import DEFAULT_DATA, Data


def scale(
    worker: Annotated[str, typer.Argument(help=", ".join(part.name for part in WORKERS))],
    replicas: Annotated[int, typer.Argument(min=0, max=MAX_WORKERS, metavar="N")],
    data: Data = DEFAULT_DATA,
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
