"""Who is online: whoever has a session that gateways keep asking about."""

import time
from collections.abc import Iterable

from kermesse_core.instants import SECOND
from kermesse_social import people
from kermesse_social.ruleset import PLACES
from kermesse_social.shop import belongings
from kermesse_social.town import Town

NOTED_EVERY_MS = 30 * SECOND
MAX_LISTED = 100
_COUNTS_SECONDS = 2


class Online:
    def __init__(self, town: Town) -> None:
        self._town = town
        self._period = 0
        self._noted: set[str] = set()
        self._unwritten: set[str] = set()
        self._counts: tuple[float, dict[str, int]] = (0.0, {})

    def heard(self, account_ids: Iterable[str]) -> None:
        period = self._town.now() // NOTED_EVERY_MS
        if period != self._period:
            self._period, self._noted = period, set()
        new = set(account_ids) - self._noted
        self._noted |= new
        self._unwritten |= new

    async def write(self) -> None:
        """Time since the last sighting counts as time online, unless he had gone meanwhile."""
        heard, self._unwritten = self._unwritten, set()
        if not heard:
            return
        async with self._town.db.transaction() as tx:
            spent = await tx.rows(
                """
                WITH earlier AS (
                    SELECT account_id, seen_at, seen_clock FROM residents
                    WHERE account_id = ANY (%(ids)s) FOR NO KEY UPDATE SKIP LOCKED
                )
                UPDATE residents
                SET seen_at = now(), seen_clock = greatest(earlier.seen_clock, %(now)s)
                FROM earlier WHERE earlier.account_id = residents.account_id
                RETURNING residents.account_id, CASE WHEN earlier.seen_at > now() - %(online_for)s
                          THEN residents.seen_clock - earlier.seen_clock ELSE 0 END AS ms
                """,
                {"ids": list(heard), "now": self._town.now(), "online_for": people.ONLINE_FOR},
            )
            await belongings.wear_clothes(self._town, tx, dict(spent))
        self._noted -= heard.difference(row.account_id for row in spent)

    async def counts(self) -> dict[str, int]:
        if time.monotonic() > self._counts[0]:
            rows = await self._town.db.rows(
                """
                SELECT place, count(*) AS people FROM residents
                WHERE place = ANY (%(places)s) AND seen_at > now() - %(online_for)s GROUP BY place
                """,
                {"places": list(PLACES), "online_for": people.ONLINE_FOR},
            )
            self._counts = (time.monotonic() + _COUNTS_SECONDS, dict(rows))
        return self._counts[1]

    async def in_place(self, place: str) -> list[str]:
        rows = await self._town.db.rows(
            """
            SELECT account_id FROM residents
            WHERE place = %(place)s AND seen_at > now() - %(online_for)s
            ORDER BY seen_at DESC LIMIT %(most)s
            """,
            {"place": place, "online_for": people.ONLINE_FOR, "most": MAX_LISTED},
        )
        return [row.account_id for row in rows]
