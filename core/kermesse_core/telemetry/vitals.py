"""Gauges that PostgreSQL answers. Every replica shows the same values, so take their maximum."""

from collections.abc import Iterable, Mapping
from typing import LiteralString

from prometheus_client import Gauge

from kermesse_core.background import Background
from kermesse_core.clock import Clock
from kermesse_core.database import Database

SECONDS = 5


class Vitals:
    def __init__(self, db: Database, clock: Clock, background: Background) -> None:
        self._db = db
        self._clock = clock
        self._background = background

    def watch(
        self,
        query: LiteralString,
        *gauges: Gauge,
        always: Iterable[tuple[str, ...]] = (),
        params: Mapping[str, object] | None = None,
    ) -> None:
        """A row holds the labels, then a value for each gauge. `%(now)s` is the game clock.

        The labels in `always`, and those that have had a row, read 0 while they have none.
        """
        known = set(always)

        async def read() -> None:
            rows = await self._db.rows(query, {"now": self._clock.now(), **(params or {})})
            found = {tuple(row[: -len(gauges)]): row[-len(gauges) :] for row in rows}
            known.update(found)
            for labels in known:
                for gauge, value in zip(gauges, found.get(labels, [0] * len(gauges)), strict=True):
                    (gauge.labels(*labels) if labels else gauge).set(value or 0)

        self._background.every(SECONDS, "vitals", read)
