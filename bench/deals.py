"""Whole deals on Kermesse, with their seating, stakes and settlement."""

import time
from typing import Any

from bench.card_play import TABLES
from bench.options import Options, say
from bench.ours import Kermesse
from bench.system import System

MOVES_IN_A_DEAL = 36
WARM_UP_SECONDS = 3
WINDOW_SECONDS = 5


def window(system: System, seconds: float) -> dict[str, float]:
    """Watches the tables that are playing deal after deal."""
    meter = system.meter()
    before, cpu_before = system.driver.ask("totals"), meter.read()
    time.sleep(seconds)
    after, cpu_after = system.driver.ask("totals"), meter.read()
    elapsed = after["seconds"] - before["seconds"]
    rates = {name: (after[name] - before[name]) / elapsed for name in after}
    return {
        "moves_a_second": rates["moves"],
        "prompt_moves_a_second": rates["prompt_moves"],
        # Tables finish in waves, so a count of finished deals would jump from window to window.
        "deals_a_second": rates["moves"] / MOVES_IN_A_DEAL,
        "settled_a_second": rates["deals"],
        "busy_a_second": rates["busy"],
        "unavailable_a_second": rates["unavailable"],
        "server_load": (cpu_after - cpu_before).total() / 1e6 / elapsed,
        "driver_load": rates["driver_seconds"],
    }


def measure(options: Options) -> dict[str, Any]:
    rounds = []
    with Kermesse().running() as kermesse:
        kermesse.connect(TABLES)
        kermesse.driver.ask("startDeals", pause_ms=0, spread_ms=1000 * WARM_UP_SECONDS / 2)
        time.sleep(WARM_UP_SECONDS)
        for _ in range(options.rounds):
            rounds.append(window(kermesse, WINDOW_SECONDS))
            say("whole deals", rounds[-1])
    return {"rounds": rounds}
