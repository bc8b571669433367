"""Slow steps of a first start, run as processes so that Ctrl-C ends them at once."""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE
from typing import Any

from kermesse_cli.errors import Failure
from kermesse_cli.programs import finder

_TIDY_SECONDS = 3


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


async def find(wanted: finder.Wanted) -> Path:
    if present := await asyncio.to_thread(finder.find_present, wanted):
        return present
    status, output = await run([sys.executable, "-P", "-m", __name__], pickle.dumps(wanted))
    if status != 0:
        raise Failure(output or f"Fetching {wanted.title} was cut short. Start again to resume.")
    return Path(output)


if __name__ == "__main__":
    try:
        print(finder.find(pickle.load(sys.stdin.buffer)))
    except (Failure, KeyboardInterrupt) as failure:
        print(failure)
        sys.exit(1)
