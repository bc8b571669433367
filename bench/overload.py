"""Finds how many tables saturate Kermesse on one core, then lets three times as many ask."""

import time
from typing import Any

from bench.deals import window
from bench.options import Options, say
from bench.ours import Kermesse

PAUSE_MS = 200
LADDER = (40, 60, 100, 150, 210, 290, 400, 550)
# New tables arrive over about one deal, or they would all be seated and settled in waves.
ARRIVAL_SECONDS = 8
CROWD_ARRIVAL_SECONDS = 2
# A deal lasts about ten seconds. A window that came sooner or was shorter would hold the
# cards of new tables without their settlements, which is a rate that cannot last.
SETTLING_SECONDS, WINDOW_SECONDS = 12, 20
# A step that adds less than this share has reached the plateau.
PLATEAU = 0.05
CROWD = 3
PROMPT = "prompt_moves_a_second"


def measure(options: Options) -> dict[str, Any]:
    steps = _climb()
    best = max(steps, key=lambda step: step[PROMPT])
    saturating = next(step for step in steps if step[PROMPT] >= (1 - PLATEAU) * best[PROMPT])
    peak_tables, crowd_tables = int(best["tables"]), CROWD * int(saturating["tables"])
    return {
        "steps": steps,
        "peak_tables": peak_tables,
        "saturating_tables": saturating["tables"],
        "saturated": saturating["tables"] < LADDER[-1],
        "crowd_tables": crowd_tables,
        "rounds": [_round(peak_tables, crowd_tables) for _ in range(options.rounds)],
    }


def _climb() -> list[dict[str, float]]:
    steps: list[dict[str, float]] = []
    with Kermesse().running(pinned=True) as kermesse:
        # Beforehand, so that grants and handshakes are no part of the load.
        kermesse.connect(LADDER[-1])
        for playing, tables in zip((0, *LADDER), LADDER, strict=False):
            steps.append({"tables": tables} | _add(kermesse, playing, tables, ARRIVAL_SECONDS))
            if playing and steps[-1][PROMPT] < (1 + PLATEAU) * steps[-2][PROMPT]:
                break
    return steps


def _round(peak_tables: int, crowd_tables: int) -> dict[str, float]:
    """The peak is measured again just before the crowd comes, on the same stack."""
    with Kermesse().running(pinned=True) as kermesse:
        kermesse.connect(crowd_tables)
        peak = _add(kermesse, 0, peak_tables, ARRIVAL_SECONDS)
        crowd = _add(kermesse, peak_tables, crowd_tables, CROWD_ARRIVAL_SECONDS)
    return {"peak": peak[PROMPT]} | crowd


def _add(kermesse: Kermesse, first: int, end: int, seconds: float) -> dict[str, float]:
    kermesse.driver.ask(
        "startDeals", first=first, to=end, pause_ms=PAUSE_MS, spread_ms=1000 * seconds
    )
    time.sleep(SETTLING_SECONDS)
    figures = window(kermesse, WINDOW_SECONDS)
    say(f"one core, {end} tables", figures)
    return figures
