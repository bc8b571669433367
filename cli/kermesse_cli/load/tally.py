"""What a run counts, in memory that does not grow with its length."""

import math
import time
from collections import Counter
from dataclasses import dataclass, field

from kermesse_sdk import KermesseError, Problem

_STEP = math.log(1.01)
_SHORTEST = 1e-6


class Durations:
    """Percentiles to within 1 %, never under the true value."""

    def __init__(self) -> None:
        self.count = 0
        self._buckets: Counter[int] = Counter()

    def add(self, seconds: float) -> None:
        self.count += 1
        self._buckets[math.ceil(math.log(max(seconds, _SHORTEST)) / _STEP)] += 1

    def ms(self, percentile: float) -> float | None:
        rank = math.ceil(self.count * percentile / 100)
        for bucket, count in sorted(self._buckets.items()):
            rank -= count
            if rank <= 0:
                return round(math.exp(bucket * _STEP) * 1000, 3)
        return None


@dataclass
class Tally:
    # The measured time, by `time.monotonic`.
    began: float = math.inf
    ends: float = math.inf
    commands: int = 0
    matches: int = 0
    # Of every command that was due in the measured time, even if it was answered after it.
    latencies: Durations = field(default_factory=Durations)
    seatings: Durations = field(default_factory=Durations)
    # How late the generator's own timers fire.
    lags: Durations = field(default_factory=Durations)
    errors: Counter[str] = field(default_factory=Counter)
    retried: Counter[str] = field(default_factory=Counter)

    @property
    def is_over(self) -> bool:
        return time.monotonic() >= self.ends

    def answered(self, due: float) -> None:
        now = time.monotonic()
        self.commands += now < self.ends
        if due < self.ends:
            self.latencies.add(now - due)

    def retry(self, error: KermesseError) -> None:
        self.retried[reason_of(error)] += 1


def reason_of(error: BaseException) -> str:
    return error.reason if isinstance(error, Problem) else type(error).__name__.upper()
