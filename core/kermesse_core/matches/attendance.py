"""Who is at their match, across all of a player's tabs: the `Away` and `Back` notices."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

from kermesse.core.v1 import matches_pb2 as pb
from kermesse_core.backend import Backend
from kermesse_core.errors import NotFound, Throttled, Unavailable
from kermesse_core.matches.game import Away, Back, Notice
from kermesse_core.matches.head import Head
from kermesse_core.matches.runtime import Runtime
from kermesse_core.presence import Presence
from kermesse_core.telemetry.logs import log


class Attendance:
    def __init__(
        self, backend: Backend, runtime: Runtime, presence: Presence, away_ms: int
    ) -> None:
        self._db = backend.db
        self._runtime = runtime
        self._presence = presence
        self._away = partial(Away, silent_ms=away_ms)
        can_hear = backend.rpc.hears_players
        presence.watch(away_ms, self._expected, self._silent, can_hear, grace_ms=2 * away_ms)

    def expect(self, match_id: str, account_id: str) -> None:
        self._presence.touch(f"{match_id} {account_id}")

    async def seen(self, head: Head, account_id: str) -> Head:
        if head.finished or head.actor(account_id).seat is None:
            return head
        self.expect(head.id, account_id)
        if account_id not in head.away:
            return head
        return await self._runtime.notify(head.id, lambda now: _notice(now, account_id, Back))

    async def attend(self, attendances: Sequence[pb.Attendance]) -> dict[str, int]:
        rows = await self._db.rows(
            """
            SELECT id, seq, away, finished_at IS NULL AS live FROM matches
            WHERE id = ANY (%(ids)s)
            """,
            {"ids": list({attendance.match_id for attendance in attendances})},
        )
        live = {row.id: row.away for row in rows if row.live}
        returning = []
        for attendance in attendances:
            if attendance.match_id in live:
                self.expect(attendance.match_id, attendance.account_id)
                if attendance.account_id in live[attendance.match_id]:
                    returning.append((attendance.match_id, attendance.account_id))
        await asyncio.gather(*(self._tell(*who, Back) for who in returning))
        return {row.id: row.seq for row in rows}

    async def _expected(self) -> Iterable[str]:
        rows = await self._db.rows(
            """
            SELECT id || ' ' || (seat->>'account_id') AS member
            FROM matches, jsonb_array_elements(seats) AS seat
            WHERE finished_at IS NULL AND seat->>'account_id' <> ''
              AND NOT away ? (seat->>'account_id')
            """
        )
        return [row.member for row in rows]

    async def _silent(self, members: list[str]) -> None:
        pairs = [member.split(" ") for member in members]
        rows = await self._db.rows(
            "SELECT id FROM matches WHERE id = ANY (%(ids)s) AND finished_at IS NULL",
            {"ids": [match_id for match_id, _ in pairs]},
        )
        live = {row.id for row in rows}
        await asyncio.gather(
            *(self._tell(match_id, who, self._away) for match_id, who in pairs if match_id in live)
        )

    async def _tell(self, match_id: str, account_id: str, kind: Callable[[int], Notice]) -> None:
        try:
            with suppress(NotFound):
                await self._runtime.notify(match_id, lambda head: _notice(head, account_id, kind))
        except (Unavailable, Throttled):
            raise
        except Exception:
            log.exception("presence not applied", match_id=match_id)


def _notice(head: Head, account_id: str, kind: Callable[[int], Notice]) -> Notice | None:
    seat = head.actor(account_id).seat
    is_news = (account_id in head.away) == (kind is Back)
    return kind(seat) if seat is not None and is_news else None
