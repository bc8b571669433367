"""What the benchmarks need of a game server, ours or a peer."""

import signal
import subprocess
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self

import psutil

from bench import processes
from bench.node import Driver, driving
from bench.processes import BenchError, Meter
from kermesse_cli.stack.ports import LOOPBACK, Ports

STOP_SECONDS = 10


class System(ABC):
    """Runs on a new data folder and a free loopback port."""

    adapter: str
    driver: Driver

    def __init__(self) -> None:
        self.exits = ExitStack()
        self.ports = Ports()
        self.exits.callback(self.ports.release)
        self.port = self.ports.take()
        self.url = f"http://{LOOPBACK}:{self.port}"
        home = tempfile.TemporaryDirectory(prefix="kermesse-bench-", ignore_cleanup_errors=True)
        self.home = Path(self.exits.enter_context(home))
        self._log = self.home / "output.log"
        self._started: list[subprocess.Popen[bytes]] = []

    @abstractmethod
    def start(self) -> None:
        """Returns once a game can be played."""

    @abstractmethod
    def meter(self) -> Meter: ...

    def connect(self, tables: int) -> None:
        """Adds tables to the driver's, with their sockets open."""
        self.driver.ask("connect", count=tables)

    @contextmanager
    def running(self, *, pinned: bool = False) -> Iterator[Self]:
        """If `pinned`, the servers have one core and the driver another."""
        with self.exits:
            with processes.on_core(0 if pinned else None):
                self.start()
            with processes.on_core(1 if pinned else None), ExitStack() as drivers:
                self.driver = drivers.enter_context(driving(self.adapter, self.url))
                yield self

    def spawn(
        self, argv: list[str], stop_signal: int = signal.SIGTERM, **options: Any
    ) -> subprocess.Popen[bytes]:
        with self._log.open("ab") as log:
            process = subprocess.Popen(argv, stdout=log, stderr=log, **options)
        self._started.append(process)
        self.exits.callback(_stop, process, stop_signal)
        return process

    def has_said(self, words: str) -> bool:
        return words in self._log.read_text()

    def until_said(self, words: str, process: subprocess.Popen[bytes]) -> None:
        try:
            processes.until(lambda: self.has_said(words), process, self.adapter)
        except BenchError as error:
            raise BenchError(f"{error}\n{self._log.read_text()}") from None

    def every_process(self) -> list[psutil.Process]:
        return [each for process in self._started for each in processes.family(process.pid)]

    def start_after_kill(self) -> None:
        while self._started:
            self._started.pop().wait()
        self._log.unlink()
        self.start()


def _stop(process: subprocess.Popen[bytes], stop_signal: int) -> None:
    if process.poll() is not None:
        return
    family = processes.family(process.pid)
    process.send_signal(stop_signal)
    try:
        process.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        processes.kill(family)
        process.wait()
