"""The gateway's memory for each idle, signed-in socket."""

import time
from typing import Any

import psutil

from bench.options import Options, say
from bench.ours import Kermesse

SOCKETS = 10_000
WARM_UP_SOCKETS = 100
BATCH = 1000
# Long enough for every socket to have had a heartbeat, and its session checked again.
IDLE_SECONDS = 7


def measure(_: Options) -> dict[str, Any]:
    with Kermesse().running() as kermesse:
        [gateway] = [pid for pid, name in kermesse.pids().items() if name == "gateway"]
        tokens = [player.token for player in kermesse.enrol(SOCKETS)]
        before = _open(kermesse, gateway, tokens[:WARM_UP_SOCKETS], 1)
        after = _open(kermesse, gateway, tokens[WARM_UP_SOCKETS:], IDLE_SECONDS)
        # Fails if any socket was closed.
        kermesse.driver.ask("totals")
    figures = {
        "sockets": SOCKETS,
        "before_kib": before,
        "after_kib": after,
        "kib_a_socket": (after - before) / (SOCKETS - WARM_UP_SOCKETS),
    }
    say("idle sockets", figures)
    return figures


def _open(kermesse: Kermesse, gateway: int, tokens: list[str], idle_seconds: float) -> float:
    """Returns the gateway's resident KiB once these sockets have stood idle."""
    for first in range(0, len(tokens), BATCH):
        kermesse.driver.ask("idle", tokens=tokens[first : first + BATCH])
    time.sleep(idle_seconds)
    return psutil.Process(gateway).memory_info().rss / 1024
