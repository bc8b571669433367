"""The most memory that each process holds while an export passes through it."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

import psutil

from bench.finance.office import Office
from bench.options import say
from bench.processes import BenchError

MIB = 2**20
_SAMPLE_SECONDS = 0.05


@dataclass(frozen=True)
class Export:
    seconds: float
    size_mib: float
    # Resident, by process.
    peak_mib: dict[str, float]


def over_http(office: Office) -> Export:
    """All the books as CSV, as the console fetches them."""

    def fetch() -> int:
        size = lines = 0
        with office.http.stream("GET", "/v1/staff/books/export") as answer:
            for part in answer.raise_for_status().iter_bytes():
                size, lines = size + len(part), lines + part.count(b"\n")
        if lines <= office.postings:
            raise BenchError(f"The export has only {lines} lines.")
        return size

    started, peaks = time.monotonic(), dict[str, float]()
    watched = {name: office.process(name) for name in ("ledger", "gateway")}
    with ThreadPoolExecutor(1) as pool:
        fetching = pool.submit(fetch)
        while not fetching.done():
            _sample(watched, peaks)
    return _export(started, fetching.result(), peaks)


def by_command(office: Office, ending: str, *flags: str) -> Export:
    file = office.home / f"export.{ending}"
    started, peaks = time.monotonic(), dict[str, float]()
    with subprocess.Popen(office.command("finance", "export", str(file), *flags)) as command:
        watched = {"ledger": office.process("ledger"), "command": psutil.Process(command.pid)}
        while command.poll() is None:
            _sample(watched, peaks)
    if command.returncode:
        raise BenchError("The export failed.")
    size = file.stat().st_size
    file.unlink()
    return _export(started, size, peaks)


def _sample(watched: dict[str, psutil.Process], peaks: dict[str, float]) -> None:
    for name, process in watched.items():
        with suppress(psutil.NoSuchProcess):
            peaks[name] = max(peaks.get(name, 0), process.memory_info().rss / MIB)
    time.sleep(_SAMPLE_SECONDS)


def _export(started: float, size: int, peaks: dict[str, float]) -> Export:
    export = Export(time.monotonic() - started, size / MIB, peaks)
    say("export", vars(export))
    return export
