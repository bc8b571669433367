"""What moves a match when no player does: clocks, outages and workers' answers."""

import asyncio

import msgspec
from prometheus_client import Counter, Histogram

from kermesse_core.backend import Backend
from kermesse_core.background import Background
from kermesse_core.errors import Throttled, Unavailable
from kermesse_core.instants import DAY
from kermesse_core.matches import worker
from kermesse_core.matches.game import Job, JobDone
from kermesse_core.matches.head import Head
from kermesse_core.matches.heartbeat import Heartbeat
from kermesse_core.matches.jobs import Jobs
from kermesse_core.matches.runtime import Runtime
from kermesse_core.parked import describe
from kermesse_core.telemetry.logs import log
from kermesse_core.telemetry.tracing import Span

LEASE_MS = 3000
SWEEP = 100
MAX_ANSWERS = 2000

LATE = Histogram("kermesse_match_check_late_seconds", "How long after `check_at` a check began")
FAILED = Counter("kermesse_match_check_failures_total", "Checks of a match's clocks that met a bug")


class Upkeep:
    def __init__(
        self,
        backend: Backend,
        background: Background,
        runtime: Runtime,
        heartbeat: Heartbeat,
        jobs: Jobs,
    ) -> None:
        self._db = backend.db
        self._clock = backend.clock
        self._background = background
        self._runtime = runtime
        self._heartbeat = heartbeat
        self._jobs = jobs
        self._rpc = backend.rpc
        self._heard_at = 0.0
        self._announced = 0
        self._answering = 0
        background.every(0.25, "heartbeat", self._beat)
        self._sweeps = background.every(1, "clocks", self._sweep)
        self._announcer = background.every(5, "outages", self._announce)

    async def hear_answer(self, message: bytes) -> None:
        if self._answering < MAX_ANSWERS:
            self._answering += 1
            self._background.spawn(self._take(msgspec.msgpack.decode(message, type=worker.Answer)))

    async def _beat(self) -> None:
        if self._rpc.gateway_heard_at > self._heard_at:
            self._heard_at = self._rpc.gateway_heard_at
            await self._heartbeat.beat()
            self._sweeps.wake()
            if self._heartbeat.outages > self._announced:
                self._announcer.wake()

    async def _sweep(self) -> None:
        now = self._clock.now()
        rows = await self._db.rows(
            """
            WITH due AS MATERIALIZED (
                SELECT id, check_at FROM matches WHERE check_at <= %(until)s
                ORDER BY check_at LIMIT %(most)s FOR NO KEY UPDATE SKIP LOCKED
            )
            UPDATE matches SET check_at = %(lease)s FROM due WHERE matches.id = due.id
            RETURNING due.id, due.check_at
            """,
            {"until": self._heartbeat.reachable_at, "most": SWEEP, "lease": now + LEASE_MS},
        )
        for row in rows:
            LATE.observe(max(now - row.check_at, 0) / 1000)
        await asyncio.gather(*(self._check(row.id) for row in rows))
        if len(rows) == SWEEP:
            self._sweeps.wake()

    async def _announce(self) -> None:
        """Shows players their mended clocks, unless these are days long. A match would be told
        in any case, before its next command or expiry."""
        outages = self._heartbeat.outages
        if outages > self._announced:
            rows = await self._db.rows(
                """
                SELECT id FROM matches WHERE finished_at IS NULL AND outages < %(outages)s
                  AND coalesce(check_at, 0) < %(soon)s
                """,
                {"outages": outages, "soon": self._clock.now() + DAY},
            )
            for first in range(0, len(rows), SWEEP):
                await asyncio.gather(*(self._check(row.id) for row in rows[first : first + SWEEP]))
            self._announced = outages

    async def _check(self, match_id: str) -> None:
        """A check that fails is made again when its lease is over."""
        try:
            with Span("check match"):
                head = await self._runtime.check(match_id)
                jobs = await self._jobs.unparked(head)
                self._jobs.ask(match_id, jobs)
                check_at = head.check_at(self._clock.now(), awaits_job=bool(jobs))
                await self._db.execute(
                    "UPDATE matches SET check_at = %(at)s WHERE id = %(id)s AND seq = %(seq)s",
                    {"id": match_id, "seq": head.seq, "at": check_at},
                )
        except (Unavailable, Throttled):
            pass
        except Exception:
            FAILED.inc()
            log.exception("check failed", match_id=match_id)

    async def _take(self, answer: worker.Answer) -> None:
        def asked_for(head: Head) -> list[Job]:
            return [job for job in head.jobs() if job.key == answer.key]

        def notice_for(head: Head) -> JobDone | None:
            has_result = answer.result and asked_for(head)
            return JobDone(answer.key, msgspec.Raw(answer.result)) if has_result else None

        try:
            with Span("take answer", answer.traceparent):
                head = await self._runtime.notify(answer.match_id, notice_for)
                if answer.send_to:
                    self._jobs.ask(head.id, asked_for(head), worker_at=answer.send_to)
                elif answer.error and asked_for(head):
                    await self._jobs.failed(head.id, answer.key, answer.error)
        except (Unavailable, Throttled):
            pass
        except Exception as failure:
            log.exception("answer not applied", match_id=answer.match_id, key=answer.key)
            await self._jobs.failed(answer.match_id, answer.key, describe(failure))
        finally:
            self._answering -= 1
