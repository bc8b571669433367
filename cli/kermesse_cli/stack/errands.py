"""The slow steps of a start. As processes, they end at Ctrl-C and take their imports with them."""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE
from typing import Any, NoReturn

from kermesse_cli.errors import Failure
from kermesse_cli.programs import finder

_TIDY_SECONDS = 3


def environment() -> dict[str, str]:
    """Ours, less PGOPTIONS and the like, which the user meant for another server."""
    return {name: value for name, value in os.environ.items() if not name.startswith("PG")}


async def run(argv: Sequence[str], given: bytes = b"", **options: Any) -> tuple[int | None, str]:
    """Returns the exit status and the standard output."""
    process = await asyncio.create_subprocess_exec(
        *argv, stdin=PIPE, stdout=PIPE, start_new_session=True, **options
    )
    try:
        output, _ = await process.communicate(given)
    except asyncio.CancelledError:
        for number in (signal.SIGINT, signal.SIGKILL):
            with suppress(ProcessLookupError, TimeoutError):
                os.killpg(process.pid, number)
                await asyncio.wait_for(process.wait(), _TIDY_SECONDS)
        raise
    return process.returncode, output.decode(errors="replace").strip()


async def call(task: str, function: Callable[..., object], *arguments: object) -> str:
    """Runs a module-level function in a new interpreter. Returns its result as text."""
    given = pickle.dumps((function, arguments))
    status, output = await run([sys.executable, "-P", "-m", __name__], given, env=environment())
    if status != 0:
        raise Failure(output or f"Could not {task}: its process ended with status {status}.")
    return output


async def find(wanted: finder.Wanted) -> Path:
    present = await asyncio.to_thread(finder.find_present, wanted)
    return present or Path(await call(f"fetch {wanted.title}", finder.find, wanted))


def _serve() -> NoReturn:
    status = 0
    try:
        function, arguments = pickle.load(sys.stdin.buffer)
        print(function(*arguments), flush=True)
    except (Failure, KeyboardInterrupt) as failure:
        print(failure, flush=True)
        status = 1
    # rattler's threads panic if the interpreter is torn down under them.
    os._exit(status)


if __name__ == "__main__":
    _serve()
