"""The one time that all replicas agree on: PostgreSQL's, plus test mode's offset."""

import time

from kermesse.core.v1 import events_pb2
from kermesse_core.database import Database, Transaction
from kermesse_core.instants import Instant

# A slower answer says too little about when the server read its clock.
_MAX_ROUND_TRIP_MS = 100


class Clock:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._skew: float | None = None
        self._latest = 0
        self.offset_ms = 0

    def now(self) -> Instant:
        """Never goes back within a process."""
        assert self._skew is not None, "the clock is read before its first sync"
        self._latest = max(self._latest, int(time.monotonic() * 1000 + self._skew))
        return self._latest + self.offset_ms

    async def sync(self) -> None:
        before = time.monotonic() * 1000
        ((server_ms, offset_ms),) = await self._db.rows(
            "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::float8 AS ms, offset_ms"
            " FROM clock"
        )
        after = time.monotonic() * 1000
        self.offset_ms = max(self.offset_ms, offset_ms)
        # Taken as read at the last moment, so that we run behind the server and never ahead.
        if self._skew is None or after - before < _MAX_ROUND_TRIP_MS:
            self._skew = server_ms - after

    async def follow(self, tx: Transaction, moved: events_pb2.ClockMoved) -> None:
        def jump() -> None:
            self.offset_ms = max(self.offset_ms, moved.offset_ms)

        await tx.execute(
            "UPDATE clock SET offset_ms = greatest(offset_ms, %(offset)s)",
            {"offset": moved.offset_ms},
        )
        tx.after_commit(jump)
