"""The gateway's memory for each idle, signed-in socket."""

import time
from typing import Any

import psutil

from bench.options import Options, say
from bench.ours import Kermesse

SOCKETS = 10_000
WARM_UP_SOCKETS = 100
# Long enough for every socket to have had a heartbeat, and its session checked again.
IDLE_SECONDS = 7


def measure(_: Options) -> dict[str, Any]:
    with Kermesse().running() as kermesse:
        [gateway] = [pid for pid, name in kermesse.pids().items() if name == "gateway"]
        tokens = [player.token for player in kermesse.enrol(SOCKETS)]
        resident = []
        for batch, seconds in [
            (tokens[:WARM_UP_SOCKETS], 1),
            (tokens[WARM_UP_SOCKETS:], IDLE_SECONDS),
        ]:
            kermesse.driver.ask("idle", tokens=batch)
            time.sleep(seconds)
            resident.append(psutil.Process(gateway).memory_info().rss / 1024)
        # Fails if any socket was closed.
        kermesse.driver.ask("totals")
    before, after = resident
    figures = {
        "sockets": SOCKETS,
        "before_kib": before,
        "after_kib": after,
        "kib_a_socket": (after - before) / (SOCKETS - WARM_UP_SOCKETS),
    }
    say("idle sockets", figures)
    return figures
