"""Starting, metering and ending the processes of a benchmark."""

import os
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress

import psutil

START_SECONDS = 90


class BenchError(Exception):
    pass


def until(is_ready: Callable[[], bool], process: subprocess.Popen[bytes], name: str) -> None:
    deadline = time.monotonic() + START_SECONDS
    while not is_ready():
        if process.poll() is not None or time.monotonic() > deadline:
            raise BenchError(f"{name} did not start.")
        time.sleep(0.05)


def family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(pid: int) -> float:
    """User and system time of all its threads, to the nanosecond where /proc counts in 10 ms."""
    # Linux's encoding of clock_getcpuclockid(3), which Python does not offer.
    return time.clock_gettime((~pid << 3) | 2)


class Meter:
    """The CPU of some processes and all their descendants, by the nearest named ancestor."""

    def __init__(self, names: Mapping[int, str]) -> None:
        self._names = names

    def read(self) -> Counter[str]:
        """Microseconds. A child that has ended is counted in its parent."""
        children: dict[int, list[int]] = {}
        for process in psutil.process_iter(["ppid"]):
            children.setdefault(process.info["ppid"], []).append(process.pid)
        used: Counter[str] = Counter()
        pending = list(self._names.items())
        while pending:
            pid, name = pending.pop()
            pending += [(each, name) for each in children.get(pid, []) if each not in self._names]
            with suppress(psutil.NoSuchProcess, OSError):
                times = psutil.Process(pid).cpu_times()
                seconds = cpu_seconds(pid) + times.children_user + times.children_system
                used[name] += round(seconds * 1e6)
        return used


def kill(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


@contextmanager
def on_core(number: int | None) -> Iterator[None]:
    """Whatever is started inside stays on that one of our cores."""
    allowed = os.sched_getaffinity(0)
    if number is not None:
        if number >= len(allowed):
            raise BenchError(f"This needs {number + 1} cores.")
        os.sched_setaffinity(0, {sorted(allowed)[number]})
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)
