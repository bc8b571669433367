"""Asking workers, and keeping count of the jobs that fail."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any

import msgspec

from kermesse_core.backend import Backend
from kermesse_core.background import Background
from kermesse_core.bus import MAX_MESSAGE_BYTES, Bus, Listener
from kermesse_core.database import Transaction
from kermesse_core.errors import Throttled, Unavailable
from kermesse_core.ids import new_id
from kermesse_core.matches import worker
from kermesse_core.matches.game import OWN_SERVICE, Job
from kermesse_core.matches.head import Head
from kermesse_core.parked import describe
from kermesse_core.telemetry import tracing

MAX_FAILURES = 3

# By task: takes the payload of a job for `OWN_SERVICE`, and returns its result in JSON.
Errands = Mapping[str, Callable[[Any], Awaitable[bytes]]]


class Jobs:
    def __init__(
        self, backend: Backend, bus: Bus, background: Background, errands: Errands
    ) -> None:
        # Answers come to the replica that asked, whose cache is warm.
        self.reply_to = f"answers.{new_id()}"
        self._db = backend.db
        self._parking = backend.parking
        self._bus = bus
        self._background = background
        self._errands = errands
        self._running: set[tuple[str, str]] = set()
        self._hear: Listener
        backend.parking.on_retry("job", self._retry)

    async def listen(self, hear: Listener) -> None:
        """`hear` is given each `worker.Answer`."""
        self._hear = hear
        await self._bus.listen(self.reply_to, hear)

    def ask(self, match_id: str, jobs: Iterable[Job], *, worker_at: str = "") -> None:
        """Asks the job's queue, or the one worker that wants a large job in full."""
        for job in jobs:
            if job.queue == OWN_SERVICE:
                if (match_id, job.key) not in self._running:
                    self._running.add((match_id, job.key))
                    self._background.spawn(self._run_errand(match_id, job, tracing.traceparent()))
                continue
            payload = msgspec.json.encode(job.payload)
            if len(payload) > worker.MAX_JOB_BYTES:
                error = describe(ValueError(f"the payload has {len(payload)} bytes"))
                self._background.spawn(self.failed(match_id, job.key, error))
                continue
            if len(payload) > MAX_MESSAGE_BYTES // 2 and not worker_at:
                payload = b""
            question = worker.Question(
                match_id, job.key, job.task, payload, self.reply_to, tracing.traceparent()
            )
            self._bus.send(worker_at or worker.subject(job.queue), msgspec.msgpack.encode(question))

    async def unparked(self, head: Head) -> list[Job]:
        jobs = head.jobs()
        if not jobs:
            return []
        rows = await self._db.rows(
            "SELECT key FROM job_failures WHERE match_id = %(match)s AND failures >= %(most)s",
            {"match": head.id, "most": MAX_FAILURES},
        )
        parked = {row.key for row in rows}
        return [job for job in jobs if job.key not in parked]

    async def failed(self, match_id: str, key: str, error: str) -> None:
        async with self._db.transaction() as tx:
            failures: int = await tx.value(
                """
                INSERT INTO job_failures VALUES (%(match)s, %(key)s, 1)
                ON CONFLICT (match_id, key) DO UPDATE SET failures = job_failures.failures + 1
                RETURNING failures
                """,
                {"match": match_id, "key": key},
            )
            if failures == MAX_FAILURES:
                await self._parking.park(tx, "job", f"{match_id}:{key}", error)

    async def _run_errand(self, match_id: str, job: Job, parent: str) -> None:
        """One that meets an outage is asked again, like any job that gets no answer."""
        result, error = b"", ""
        try:
            with tracing.Span(f"job {job.task}", parent):
                result = await self._errands[job.task](job.payload)
        except (Unavailable, Throttled):
            return
        except Exception as failure:
            error = describe(failure)
        finally:
            self._running.discard((match_id, job.key))
        await self._hear(
            msgspec.msgpack.encode(worker.Answer(match_id, job.key, parent, result, error))
        )

    async def _retry(self, tx: Transaction, parked_key: str, _payload: bytes) -> None:
        match_id, _, key = parked_key.partition(":")
        await tx.execute(
            """
            WITH forgiven AS (DELETE FROM job_failures WHERE match_id = %(match)s AND key = %(key)s)
            UPDATE matches SET check_at = 0 WHERE id = %(match)s AND finished_at IS NULL
            """,
            {"match": match_id, "key": key},
        )


async def forget_failures(tx: Transaction, match_id: str) -> None:
    await tx.execute(
        """
        WITH gone AS (DELETE FROM job_failures WHERE match_id = %(match)s RETURNING key)
        DELETE FROM parked WHERE kind = 'job' AND key IN (SELECT %(match)s || ':' || key FROM gone)
        """,
        {"match": match_id},
    )
