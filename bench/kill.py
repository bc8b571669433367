"""What each system has left after `kill -9` of all its processes in mid-deal."""

from typing import Any

from bench import processes
from bench.card_play import TABLES
from bench.options import Options, say
from bench.systems import SYSTEMS


def measure(options: Options) -> dict[str, Any]:
    return {name: _losses(name) for name in options.systems}


def _losses(name: str) -> dict[str, int]:
    with SYSTEMS[name]().running() as system:
        system.connect(TABLES)
        system.driver.ask("deal")
        doomed = system.every_process()
        system.driver.ask("playOn")
        processes.kill(doomed)
        system.start_after_kill()
        recalled = system.driver.ask("recall")
    tables = list(zip(recalled["told"], recalled["kept"], strict=True))
    losses = {
        "deals": len(tables),
        "deals_lost": sum(kept is None for _, kept in tables),
        "moves_told": sum(told for told, _ in tables),
        "moves_lost": sum(max(0, told - (kept or 0)) for told, kept in tables),
    }
    say(f"{name}, killed", losses)
    return losses
