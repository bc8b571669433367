"""Card play on every system in turn, flat out and at a set rate."""

from contextlib import ExitStack
from typing import Any

from bench.card_play import TABLES, play
from bench.options import Options, say
from bench.ours import Kermesse
from bench.processes import BenchError
from bench.system import System
from bench.systems import SYSTEMS

RATE = 500
# Each is 1,750 moves.
WARM_UP_DEALS, FLAT_OUT_DEALS, PACED_DEALS = 3, 2, 1
# It takes many seconds over one deal, so it plays no more at a time, and not at the set rate.
SLOW = "boardgame-postgres"


def measure(options: Options) -> dict[str, Any]:
    rounds: dict[str, list[dict[str, Any]]] = {name: [] for name in options.systems}
    with ExitStack() as exits:
        systems = {name: exits.enter_context(SYSTEMS[name]().running()) for name in rounds}
        for name, system in systems.items():
            system.connect(TABLES)
            play(system, 1 if name == SLOW else WARM_UP_DEALS)
        for _ in range(options.rounds):
            for name, system in systems.items():
                rounds[name].append(_round(name, system))
        ours = systems.get("kermesse")
        if isinstance(ours, Kermesse) and not ours.has_exported_traces():
            raise BenchError("Kermesse exported no trace, so tracing was not measured.")
    return rounds


def _round(name: str, system: System) -> dict[str, Any]:
    flat = play(system, 1 if name == SLOW else FLAT_OUT_DEALS)
    figures = {
        "moves_a_second": flat.moves / flat.seconds,
        "cpu_us": flat.cpu_us_a_move,
        "by_process": flat.by_process(),
        "driver_cpu_us": flat.driver_seconds * 1e6 / flat.moves,
        "driver_load": flat.driver_seconds / flat.seconds,
    }
    say(f"{name}, flat out", figures)
    if name == SLOW:
        return figures
    paced = play(system, PACED_DEALS, rate=RATE)
    paced_figures = {
        "p50_ms": paced.percentile_ms(50),
        "p99_ms": paced.percentile_ms(99),
        "paced_cpu_us": paced.cpu_us_a_move,
        "paced_by_process": paced.by_process(),
    }
    say(f"{name}, {RATE} a second", paced_figures)
    return figures | paced_figures
