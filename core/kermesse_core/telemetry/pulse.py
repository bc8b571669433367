"""What each process says of itself on NATS, so that the console's status needs no Prometheus."""

import socket
import time
from collections import defaultdict
from importlib import metadata

import msgspec
from prometheus_client import REGISTRY, Gauge

from kermesse_core.background import Background
from kermesse_core.bus import Bus

SUBJECT = "pulses"
SECONDS = 5

READY = Gauge("kermesse_ready", "1 while the process is ready to serve")
REACHED = Gauge("kermesse_server_reached", "1 while the process reaches a server", ["server"])

# The samples that a pulse carries, each summed by one of its labels or by none.
_CARRIED = {
    "process_cpu_seconds_total": "",
    "process_resident_memory_bytes": "",
    "kermesse_ready": "",
    "kermesse_server_reached": "server",
    "kermesse_sockets": "",
    "kermesse_move_seconds_count": "code",
    "kermesse_move_seconds_sum": "",
    "kermesse_rpc_seconds_count": "code",
    "kermesse_matches_in_play": "game",
    "kermesse_clocks_overdue": "",
    "kermesse_job_age_seconds": "worker",
    "kermesse_tickets_waiting": "",
    "kermesse_event_lag": "",
    "kermesse_saga_age_seconds": "",
    "kermesse_parked": "",
    "kermesse_escrows_old": "",
    "kermesse_books_faults": "",
    "kermesse_books_checked_timestamp_seconds": "",
}


class Pulse(msgspec.Struct, frozen=True):
    name: str
    instance: str
    version: str
    started_at: int
    # By sample, then by label.
    samples: dict[str, dict[str, float]]
    is_last: bool = False

    def total(self, sample: str) -> float:
        return sum(self.samples.get(sample, {}).values())


class Heart:
    def __init__(self, name: str, inner_port: int, bus: Bus, background: Background) -> None:
        self._bus = bus
        self._blank = Pulse(
            name=name,
            instance=f"{socket.gethostname()}:{inner_port}",
            version=metadata.version("kermesse"),
            started_at=int(time.time() * 1000),
            samples={},
        )
        background.every(SECONDS, "pulse", self._beat)

    def stop(self) -> None:
        """So that a process that left in good order is not shown as gone silent."""
        self._bus.send(SUBJECT, _encode(self._blank, is_last=True))

    async def _beat(self) -> None:
        samples: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for metric in REGISTRY.restricted_registry(_CARRIED).collect():
            for sample in metric.samples:
                samples[sample.name][sample.labels.get(_CARRIED[sample.name], "")] += sample.value
        self._bus.send(SUBJECT, _encode(self._blank, samples=samples))


def _encode(blank: Pulse, **changes: object) -> bytes:
    return msgspec.msgpack.encode(msgspec.structs.replace(blank, **changes))
