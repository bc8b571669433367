"""When players could last reach this service, and the outages in between.

The row beats only when a gateway that can serve players has been heard from. A gap in it is
therefore an outage, whether this service, its database or every gateway was down.
"""

from collections.abc import Sequence

from kermesse_core.background import Background
from kermesse_core.batching import Batcher
from kermesse_core.clock import Clock
from kermesse_core.database import Database
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Outage

LONGEST_GAP_MS = 2000


class Heartbeat:
    def __init__(self, db: Database, clock: Clock, background: Background) -> None:
        # How many there have been, up to `reachable_at`.
        self.outages = 0
        self._db = db
        self._clock = clock
        self._at = 0
        self._beats = Batcher(background, self._beat, max_batch=10_000, max_waiting=10_000)

    @property
    def reachable_at(self) -> Instant:
        """A deadline up to this time has truly passed, unless a counted outage covers it."""
        return self._at + self._clock.offset_ms

    async def beat(self) -> None:
        await self._beats.submit(None)

    async def outage(self, number: int) -> Outage:
        ((began, ended),) = await self._db.rows(
            "SELECT began, ended FROM outages WHERE number = %(number)s", {"number": number}
        )
        return Outage(began, ended)

    async def _beat(self, callers: Sequence[None]) -> Sequence[None]:
        ((self._at, self.outages),) = await self._db.rows(
            "SELECT beat_at, counted FROM beat(%(gap)s)", {"gap": LONGEST_GAP_MS}
        )
        return callers
