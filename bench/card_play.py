"""Measures card play alone: tables are seated before a window, and settled after it."""

import statistics
import time
from collections import Counter
from dataclasses import dataclass, field

from bench.processes import cpu_seconds
from bench.system import System

TABLES = 50
# For the work of seating that goes on after the players have their cards.
LULL_SECONDS = 0.1


@dataclass
class Play:
    moves: int = 0
    seconds: float = 0
    driver_seconds: float = 0
    cpu_us: Counter[str] = field(default_factory=Counter)
    latencies_ms: list[float] = field(default_factory=list)

    @property
    def cpu_us_a_move(self) -> float:
        return self.cpu_us.total() / self.moves

    def by_process(self) -> dict[str, float]:
        return {name: round(used / self.moves, 1) for name, used in self.cpu_us.most_common()}

    def percentile_ms(self, percent: int) -> float:
        return statistics.quantiles(self.latencies_ms, n=100)[percent - 1]


def play(system: System, deals: int, *, rate: int | None = None) -> Play:
    """The first `TABLES` tables play that many deals each, flat out unless a `rate` is given."""
    driver, meter, played = system.driver, system.meter(), Play()
    for _ in range(deals):
        driver.ask("deal", to=TABLES)
        time.sleep(LULL_SECONDS)
        before, driver_before = meter.read(), cpu_seconds(driver.pid)
        window = driver.ask("play", to=TABLES, rate=rate)
        played.cpu_us += meter.read() - before
        played.driver_seconds += cpu_seconds(driver.pid) - driver_before
        played.moves += window["moves"]
        played.seconds += window["seconds"]
        played.latencies_ms += window["latencies"]
        driver.ask("finish", to=TABLES)
    return played
