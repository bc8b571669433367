"""The console's status page, from the pulses of every process."""

import time
from collections import Counter, deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

import msgspec

from kermesse.social.v1 import status_pb2 as pb
from kermesse_core.rpc.context import Context
from kermesse_core.telemetry import pulse
from kermesse_core.telemetry.pulse import Pulse

SILENT_SECONDS = 3 * pulse.SECONDS
FORGOTTEN_SECONDS = 300
POINTS = 15 * 60 // pulse.SECONDS
_FAILURES = ("INTERNAL", "UNAVAILABLE")
_CPU = "process_cpu_seconds_total"
_MOVES = "kermesse_move_seconds_count"
_MOVE_SECONDS = "kermesse_move_seconds_sum"
_CALLS = "kermesse_rpc_seconds_count"
_JOB_AGE = "kermesse_job_age_seconds"
_SAGA_AGE = "kermesse_saga_age_seconds"


@dataclass
class _Heard:
    pulse: Pulse
    at: float
    # By sample, then by label: the growth a second since the pulse before.
    rates: dict[str, dict[str, float]] = field(default_factory=dict)

    def rate(self, sample: str, labels: Collection[str] | None = None) -> float:
        rates = self.rates.get(sample, {})
        return sum(rate for label, rate in rates.items() if labels is None or label in labels)


class Status:
    def __init__(
        self,
        services: Collection[str],
        has_nats: Callable[[], bool],
        now: Callable[[], float] = time.time,
    ) -> None:
        self._services = sorted(services)
        self._has_nats = has_nats
        self._now = now
        self._since = now()
        self._heard: dict[tuple[str, str], _Heard] = {}
        self._history: deque[pb.StatusPoint] = deque(maxlen=POINTS)

    async def hear(self, message: bytes) -> None:
        heard = _Heard(msgspec.msgpack.decode(message, type=Pulse), self._now())
        name = heard.pulse.name, heard.pulse.instance
        before = self._heard.pop(name, None)
        if heard.pulse.is_last:
            return
        if before and before.pulse.started_at == heard.pulse.started_at:
            # Pulses that NATS held back arrive together.
            seconds = max(heard.at - before.at, pulse.SECONDS)
            for sample in (_CPU, _MOVES, _MOVE_SECONDS, _CALLS):
                earlier = before.pulse.samples.get(sample, {})
                heard.rates[sample] = {
                    label: (value - earlier.get(label, 0)) / seconds
                    for label, value in heard.pulse.samples.get(sample, {}).items()
                }
        self._heard[name] = heard

    async def mark(self) -> None:
        """Adds the present to the history."""
        for name, heard in list(self._heard.items()):
            if self._now() - heard.at > FORGOTTEN_SECONDS:
                del self._heard[name]
        if not (live := self._live()):
            return

        def rate(sample: str, labels: Collection[str] | None = None) -> float:
            return sum(heard.rate(sample, labels) for heard in live)

        moves = rate(_MOVES)
        self._history.append(
            pb.StatusPoint(
                at=int(self._now() * 1000),
                moves_per_minute=round(60 * moves),
                failed_moves_per_minute=round(60 * rate(_MOVES, _FAILURES)),
                move_microseconds=round(1e6 * rate(_MOVE_SECONDS) / moves) if moves else 0,
                failed_calls_per_minute=round(60 * rate(_CALLS, _FAILURES)),
                sockets=round(sum(heard.pulse.total("kermesse_sockets") for heard in live)),
                tickets=self._shared("kermesse_tickets_waiting").total(),
                event_lag=self._shared("kermesse_event_lag").total(),
                matches=_readings(self._shared("kermesse_matches_in_play")),
                job_age_ms=_readings(self._shared(_JOB_AGE, scale=1000)),
                saga_age_ms=_readings(self._saga_ages()),
            )
        )

    async def GetStatus(self, _: pb.GetStatusRequest, __: Context) -> pb.GetStatusResponse:
        processes = [self._describe(self._heard[name]) for name in sorted(self._heard)]
        expected = {"gateway", *self._services, *self._shared(_JOB_AGE)}
        if self._now() - self._since < SILENT_SECONDS:  # not all have spoken yet
            expected.clear()
        unreachable = {
            server
            for heard in self._live()
            for server, reached in heard.pulse.samples.get("kermesse_server_reached", {}).items()
            if not reached
        }
        return pb.GetStatusResponse(
            processes=processes,
            missing=sorted(expected - {each.name for each in processes if each.state == "ready"}),
            unreachable=sorted(unreachable if self._has_nats() else {*unreachable, "nats"}),
            history=self._history,
            services=self._services,
            parked=self._shared("kermesse_parked").total(),
            overdue_clocks=self._shared("kermesse_clocks_overdue").total(),
            old_escrows=self._shared("kermesse_escrows_old").total(),
            books_faults=self._shared("kermesse_books_faults").total(),
            books_checked_at=self._shared("kermesse_books_checked_timestamp_seconds", 1000).total(),
            workers=self._workers(),
        )

    async def ListWorkers(self, _: pb.ListWorkersRequest, __: Context) -> pb.ListWorkersResponse:
        return pb.ListWorkersResponse(workers=self._workers())

    def _workers(self) -> list[pb.WorkerStatus]:
        ready = Counter(h.pulse.name for h in self._live() if h.pulse.total("kermesse_ready"))
        return [
            pb.WorkerStatus(name=name, replicas=ready[name], job_age_ms=age)
            for name, age in sorted(self._shared(_JOB_AGE, scale=1000).items())
        ]

    def _saga_ages(self) -> Counter[str]:
        pulses = (heard.pulse for heard in self._live() if heard.pulse.name in self._services)
        return Counter({each.name: round(1000 * each.total(_SAGA_AGE)) for each in pulses})

    def _live(self) -> list[_Heard]:
        return [heard for heard in self._heard.values() if not self._is_silent(heard)]

    def _is_silent(self, heard: _Heard) -> bool:
        return self._now() - heard.at > SILENT_SECONDS

    def _shared(self, sample: str, scale: int = 1) -> Counter[str]:
        """By label, of a gauge that a service's replicas all read from its one database."""
        latest = {heard.pulse.name: heard.pulse for heard in self._live()}
        totals: Counter[str] = Counter()
        for each in latest.values():
            totals.update({k: round(v * scale) for k, v in each.samples.get(sample, {}).items()})
        return totals

    def _describe(self, heard: _Heard) -> pb.ProcessStatus:
        said = heard.pulse
        state = "ready" if said.total("kermesse_ready") else "unready"
        return pb.ProcessStatus(
            name=said.name,
            instance=said.instance,
            version=said.version,
            state="silent" if self._is_silent(heard) else state,
            started_at=said.started_at,
            cpu_percent=round(100 * heard.rate(_CPU)),
            memory_bytes=round(said.total("process_resident_memory_bytes")),
        )


def _readings(values: Counter[str]) -> list[pb.Reading]:
    return [pb.Reading(name=name, value=value) for name, value in sorted(values.items())]
