"""What a run counts. Counts add up exactly, across seconds and across processes."""

import asyncio
import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields

from kermesse_sdk import KermesseError, Problem

_STEP = math.log(1.01)
_SHORTEST = 1e-6
# The end can be brought forward, and a sleeper must notice.
_LONGEST_SLEEP = 0.5


@dataclass
class Durations:
    """Percentiles to within 1 %, never under the true value."""

    buckets: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: "Durations") -> "Durations":
        return Durations(self.buckets + other.buckets)

    @property
    def count(self) -> int:
        return self.buckets.total()

    def add(self, seconds: float) -> None:
        self.buckets[math.ceil(math.log(max(seconds, _SHORTEST)) / _STEP)] += 1

    def ms(self, percentile: float) -> float | None:
        rank = math.ceil(self.count * percentile / 100)
        for bucket, count in sorted(self.buckets.items()):
            rank -= count
            if rank <= 0:
                return round(math.exp(bucket * _STEP) * 1000, 3)
        return None


@dataclass
class Counts:
    commands: int = 0
    matches: int = 0
    # Changes in the number of players who have joined the run, and of those in a match.
    joined: int = 0
    seated: int = 0
    # Of every command that was due in the measured time, even if it was answered after it.
    latencies: Durations = field(default_factory=Durations)
    seatings: Durations = field(default_factory=Durations)
    errors: Counter[str] = field(default_factory=Counter)
    retried: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))


class Tally:
    """One process's counts, by the second of the measured time."""

    def __init__(self) -> None:
        # By `time.monotonic`, which all the processes of a machine share.
        self.began = self.ends = math.inf
        self._seconds: dict[int, Counts] = defaultdict(Counts)

    @property
    def is_over(self) -> bool:
        return time.monotonic() >= self.ends

    @property
    def now(self) -> Counts:
        """What comes after the measured time goes in its last second."""
        return self._seconds[int(max(0, min(time.monotonic(), self.ends - 1e-3) - self.began))]

    def take(self) -> dict[int, Counts]:
        """What was counted since the last time."""
        taken, self._seconds = self._seconds, defaultdict(Counts)
        return taken

    async def wait_until(self, moment: float) -> None:
        """Or until the measured time is over."""
        while (left := min(moment, self.ends) - time.monotonic()) > _LONGEST_SLEEP:
            await asyncio.sleep(_LONGEST_SLEEP)
        if left > 0:
            await asyncio.sleep(left)

    @contextmanager
    def in_a_match(self, players: int) -> Iterator[None]:
        self.now.seated += 0 if self.is_over else players
        try:
            yield
        finally:
            self.now.seated -= 0 if self.is_over else players

    def answered(self, due: float) -> None:
        now, counts = time.monotonic(), self.now
        counts.commands += now < self.ends
        if due < self.ends:
            counts.latencies.add(now - due)

    def retry(self, error: KermesseError) -> None:
        self.now.retried[reason_of(error)] += 1


def reason_of(error: BaseException) -> str:
    return error.reason if isinstance(error, Problem) else type(error).__name__.upper()
