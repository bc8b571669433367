"""What metrics and default tracing add to a move's CPU."""

import statistics
from pathlib import Path

from bench.card_play import TABLES, play
from bench.moves import RATE, WARM_UP_DEALS
from bench.options import run_parts, say, table
from bench.ours import Kermesse
from bench.processes import BenchError

TURNS_A_ROUND = 4
BARE = {"PYTHONPATH": str(Path(__file__).with_name("bare"))}


def measure(rounds: int) -> None:
    with Kermesse(flags=["--monitoring"]).running() as full, Kermesse(env=BARE).running() as bare:
        for system in (full, bare):
            system.connect(TABLES)
            play(system, WARM_UP_DEALS)
        rows = [_compare(full, bare, rate, rounds) for rate in (None, RATE)]
        if not full.has_exported_traces() or bare.has_exported_traces():
            raise BenchError("Exactly one of the two stacks should have exported traces.")
    print(table(["Pace", "With, µs a move", "Without", "Their share", "Standard error"], rows))


def _compare(full: Kermesse, bare: Kermesse, rate: int | None, rounds: int) -> list[str]:
    costs: dict[Kermesse, list[float]] = {full: [], bare: []}
    for turn in range(rounds * TURNS_A_ROUND):
        for system in (full, bare) if turn % 2 else (bare, full):
            costs[system].append(play(system, 1, rate=rate).cpu_us_a_move)
        say(f"turn {turn + 1}", {"with": costs[full][-1], "without": costs[bare][-1]})
    shares = [1 - without / whole for whole, without in zip(*costs.values(), strict=True)]
    return [
        f"{rate} a second" if rate else "Flat out",
        *(f"{statistics.mean(each):.0f}" for each in costs.values()),
        f"{statistics.mean(shares):.1%}",
        f"{statistics.stdev(shares) / len(shares) ** 0.5:.1%}",
    ]


if __name__ == "__main__":
    run_parts("bench.telemetry", __doc__ or "", {"moves": measure})
