"""One process that we start, with its log."""

import asyncio
import os
import shutil
import signal
import subprocess
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kermesse_cli.errors import Failure
from kermesse_cli.stack.folder import private_opener

STOP_SECONDS = 20
MAX_LOG_BYTES = 20 * 1024 * 1024
_TAIL_BYTES = 8192


@dataclass(frozen=True)
class Program:
    name: str
    argv: Sequence[str]
    env: Mapping[str, str] = field(repr=False)
    # Given the process id.
    is_ready: Callable[[int], Awaitable[bool]]
    replica: int = 1
    stop_signal: signal.Signals = signal.SIGTERM
    # The exit status by which it says that starting it again would not help.
    hopeless_status: int | None = None
    before_start: Callable[[], None] = lambda: None
    # Further arguments of Popen.
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return self.name if self.replica == 1 else f"{self.name}.{self.replica}"


class Child:
    def __init__(self, program: Program, logs: Path) -> None:
        self.program = program
        self.log = logs / f"{program.label}.log"
        self._process: subprocess.Popen[bytes] | None = None
        self._log_start = 0

    @property
    def pid(self) -> int | None:
        """None unless it runs."""
        return self._process.pid if self._process and self._process.poll() is None else None

    @property
    def status(self) -> int | None:
        """How its last run ended."""
        return self._process.poll() if self._process else None

    def spawn(self) -> None:
        program = self.program
        try:
            program.before_start()
            with open(self.log, "ab", opener=private_opener) as log:
                self._log_start = log.tell()
                self._process = subprocess.Popen(
                    program.argv,
                    env=program.env,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    # Ctrl-C must reach us alone, so that the services stop before their servers.
                    start_new_session=True,
                    **program.options,
                )
        except OSError as error:
            raise Failure(f"Cannot start {program.label}: {error}") from None

    async def is_ready(self) -> bool:
        return (pid := self.pid) is not None and await self.program.is_ready(pid)

    def send(self, number: signal.Signals) -> None:
        if self._process:
            self._process.send_signal(number)

    async def stop(self) -> None:
        self.send(self.program.stop_signal)
        self.send(signal.SIGCONT)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._ended(), STOP_SECONDS)
        await self.kill()

    async def kill(self) -> None:
        self.send(signal.SIGKILL)
        await self._ended()

    async def _ended(self) -> None:
        while self.pid is not None:
            await asyncio.sleep(0.02)

    def last_words(self, lines: int) -> str:
        """The end of what its last run logged."""
        try:
            with self.log.open("rb") as log:
                log.seek(max(self._log_start, log.seek(0, os.SEEK_END) - _TAIL_BYTES))
                return "\n".join(log.read().decode(errors="replace").splitlines()[-lines:])
        except OSError:
            return ""

    def trim_log(self) -> None:
        """Keeps the log to two files. The process appends, so it carries on from the new end."""
        with suppress(OSError):
            if self.log.stat().st_size > MAX_LOG_BYTES:
                shutil.copy(self.log, f"{self.log}.old")
                os.truncate(self.log, 0)
                self._log_start = 0
