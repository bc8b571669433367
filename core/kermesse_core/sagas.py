"""Work that spans services: written down first, and driven to its end whoever crashes.

A saga is a plan and one function. The function may run many times, on two replicas at once
even, and always from its first line, so each of its steps must be keyed. Its last writes go
in `run.finish()`, which commits for exactly one of them.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

import msgspec
from prometheus_client import Counter

from kermesse_core.background import Background, until
from kermesse_core.database import Database, Row, Transaction
from kermesse_core.errors import Throttled, Unavailable
from kermesse_core.parked import Parking, describe
from kermesse_core.telemetry import tracing
from kermesse_core.telemetry.logs import log

LEASE_SECONDS = 3
RETRY_SECONDS = 0.5
MAX_FAILURES = 5
MAX_RUNNING = 200
DRAIN_SECONDS = 3

RUNS = Counter("kermesse_saga_runs_total", "Attempts at sagas", ["kind", "outcome"])

Plan = TypeVar("Plan")


class _FinishedElsewhere(Exception):
    pass


class Run(Generic[Plan]):
    def __init__(self, db: Database, key: str, plan: Plan) -> None:
        self.plan = plan
        self.finished = False
        self._db = db
        self.key = key

    @asynccontextmanager
    async def finish(self) -> AsyncIterator[Transaction]:
        async with self._db.transaction() as tx:
            if not await tx.execute("DELETE FROM sagas WHERE key = %(key)s", {"key": self.key}):
                raise _FinishedElsewhere
            yield tx
        self.finished = True


class Sagas:
    def __init__(self, db: Database, parking: Parking, background: Background) -> None:
        self._db = db
        self._parking = parking
        self._background = background
        self._kinds: dict[str, tuple[type[Any], Callable[[Run[Any]], Awaitable[None]]]] = {}
        self._running: set[str] = set()
        self._stopping = False
        self._awaited: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        self._claims = background.every(RETRY_SECONDS, "sagas", self._claim)
        background.every(LEASE_SECONDS / 3, "saga leases", self._renew)
        parking.on_retry("saga", self._retry)

    def define(
        self, kind: str, plan: type[Plan], drive: Callable[[Run[Plan]], Awaitable[None]]
    ) -> None:
        """`drive` is retried for ever on an outage, and parked if it keeps failing otherwise."""
        self._kinds[kind] = (plan, drive)

    async def start(
        self, tx: Transaction, kind: str, key: str, plan: object, *, lane: str | None = None
    ) -> None:
        """Sagas that share a lane run one after the other, in the order of their start."""
        await tx.execute(
            """
            INSERT INTO sagas (key, kind, lane, plan, traceparent)
            VALUES (%(key)s, %(kind)s, %(lane)s, %(plan)s, %(traceparent)s)
            """,
            {
                "key": key,
                "kind": kind,
                "lane": lane,
                "plan": msgspec.json.encode(plan),
                "traceparent": tracing.traceparent(),
            },
        )
        tx.after_commit(self.wake)

    def wake(self) -> None:
        self._claims.wake()

    async def wait(self, key: str, seconds: float) -> bool:
        """Whether the saga ended in time, on whichever replica. It goes on either way."""
        give_up_at = time.monotonic() + seconds
        ended_here = self._awaited.setdefault(key, asyncio.Event())
        with suppress(Unavailable, Throttled):
            while not ended_here.is_set():
                if key not in self._running and not await self._db.value(
                    "SELECT true FROM sagas WHERE key = %(key)s", {"key": key}
                ):
                    break
                if time.monotonic() > give_up_at:
                    return False
                with suppress(TimeoutError):
                    await asyncio.wait_for(ended_here.wait(), 0.1)
            return True
        return False

    async def finish(self) -> None:
        """Claims no more, and lets those in hand end. Any that do not are left to their lease."""
        self._stopping = True
        await until(lambda: not self._running, DRAIN_SECONDS)

    async def _claim(self) -> None:
        """A kind that only a newer release knows is left to its replicas."""
        if self._stopping:
            return
        rows = await self._db.rows(
            """
            UPDATE sagas SET due_at = now() + %(lease)s * interval '1 second'
            WHERE key = ANY (ARRAY(
                SELECT key FROM sagas AS saga
                WHERE due_at <= now() AND kind = ANY (%(kinds)s)
                  AND NOT EXISTS (SELECT FROM sagas WHERE lane = saga.lane AND id < saga.id)
                ORDER BY due_at, id LIMIT %(room)s
                FOR UPDATE SKIP LOCKED
            ))
            RETURNING key, kind, lane, plan, traceparent
            """,
            {
                "lease": LEASE_SECONDS,
                "room": MAX_RUNNING - len(self._running),
                "kinds": list(self._kinds),
            },
        )
        for row in rows:
            if row.key not in self._running:
                self._running.add(row.key)
                self._background.spawn(self._drive(row))

    async def _renew(self) -> None:
        if self._running:
            await self._db.execute(
                """
                UPDATE sagas SET due_at = now() + %(lease)s * interval '1 second'
                WHERE key = ANY (ARRAY(
                    SELECT key FROM sagas WHERE key = ANY (%(keys)s) AND isfinite(due_at)
                    FOR UPDATE SKIP LOCKED
                ))
                """,
                {"lease": LEASE_SECONDS, "keys": list(self._running)},
            )

    async def _drive(self, row: Row) -> None:
        outcome = "waiting"
        try:
            with tracing.Span(f"saga {row.kind}", row.traceparent):
                outcome = await self._attempt(row)
        finally:
            RUNS.labels(row.kind, outcome).inc()
            was_full = len(self._running) >= MAX_RUNNING
            self._running.discard(row.key)
            if outcome == "finished" and (ended := self._awaited.get(row.key)):
                ended.set()
            if was_full or (row.lane and outcome == "finished"):
                self.wake()

    async def _attempt(self, row: Row) -> str:
        try:
            plan, drive = self._kinds[row.kind]
            run = Run(self._db, row.key, msgspec.json.decode(row.plan, type=plan))
            await drive(run)
            if not run.finished:
                await self._db.execute("DELETE FROM sagas WHERE key = %(key)s", {"key": row.key})
        except _FinishedElsewhere:
            pass
        except (Unavailable, Throttled):
            await self._postpone(row.key, None)
            return "waiting"
        except Exception as error:
            log.exception("saga failed", key=row.key)
            await self._postpone(row.key, error)
            return "failed"
        return "finished"

    async def _postpone(self, key: str, error: Exception | None) -> None:
        async with self._db.transaction() as tx:
            failures: int | None = await tx.value(
                """
                UPDATE sagas SET failures = failures + %(failed)s,
                    due_at = CASE WHEN failures + %(failed)s >= %(most)s THEN 'infinity'
                             ELSE now() + %(retry)s * interval '1 second' END
                WHERE key = %(key)s RETURNING failures
                """,
                {
                    "key": key,
                    "failed": int(bool(error)),
                    "most": MAX_FAILURES,
                    "retry": RETRY_SECONDS,
                },
            )
            if error and failures and failures >= MAX_FAILURES:
                await self._parking.park(tx, "saga", key, describe(error))

    async def _retry(self, tx: Transaction, key: str, _payload: bytes) -> None:
        await tx.execute(
            "UPDATE sagas SET failures = 0, due_at = '-infinity' WHERE key = %(key)s", {"key": key}
        )
        tx.after_commit(self.wake)
