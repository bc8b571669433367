"""Finds how many tables saturate Kermesse on one core, then lets three times as many ask."""

import time
from typing import Any

from bench.deals import window
from bench.options import Options, say
from bench.ours import Kermesse

PAUSE_MS = 200
LADDER = (60, 100, 150, 210, 290, 400, 550)
# New tables arrive over about one deal, or they would all be seated and settled in waves.
ARRIVAL_SECONDS = 6
STEP_SECONDS = 5
# A step that adds less than this share has reached the plateau.
PLATEAU = 0.05
CROWD = 3
CROWD_ARRIVAL_SECONDS, CROWD_SETTLING_SECONDS, CROWD_WINDOW_SECONDS = 2, 8, 8
PROMPT = "prompt_moves_a_second"


def measure(options: Options) -> dict[str, Any]:
    with Kermesse().running(pinned=True) as kermesse:
        # Beforehand, so that grants and handshakes are no part of the load.
        kermesse.connect(LADDER[-1])
        steps = _climb(kermesse)
    peak = max(step[PROMPT] for step in steps)
    saturating = int(next(step["tables"] for step in steps if step[PROMPT] >= (1 - PLATEAU) * peak))
    return {
        "steps": steps,
        "peak": peak,
        "saturating_tables": saturating,
        "saturated": saturating < LADDER[-1],
        "crowd_tables": CROWD * saturating,
        "rounds": _crowd(CROWD * saturating, options.rounds),
    }


def _climb(kermesse: Kermesse) -> list[dict[str, float]]:
    steps: list[dict[str, float]] = []
    for playing, tables in zip((0, *LADDER), LADDER, strict=False):
        _start(kermesse, playing, tables, ARRIVAL_SECONDS)
        time.sleep(ARRIVAL_SECONDS)
        steps.append({"tables": tables} | window(kermesse, STEP_SECONDS))
        say("one core", steps[-1])
        if playing and steps[-1][PROMPT] < (1 + PLATEAU) * steps[-2][PROMPT]:
            break
    return steps


def _crowd(tables: int, windows: int) -> list[dict[str, float]]:
    rounds = []
    with Kermesse().running(pinned=True) as kermesse:
        kermesse.connect(tables)
        _start(kermesse, 0, tables, CROWD_ARRIVAL_SECONDS)
        time.sleep(CROWD_SETTLING_SECONDS)
        for _ in range(windows):
            rounds.append(window(kermesse, CROWD_WINDOW_SECONDS))
            say(f"one core, {tables} tables asking", rounds[-1])
    return rounds


def _start(kermesse: Kermesse, first: int, end: int, seconds: float) -> None:
    kermesse.driver.ask(
        "startDeals", first=first, to=end, pause_ms=PAUSE_MS, spread_ms=1000 * seconds
    )
