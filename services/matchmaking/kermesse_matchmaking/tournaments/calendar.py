"""Each weekly window keeps its next tournament in the calendar."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse_core.database import Database, Row, Transaction
from kermesse_core.instants import MINUTE, SECOND, Instant, calendar_day
from kermesse_matchmaking.tournaments.tournament import read_format, stored_format


class Occurrence(NamedTuple):
    day: date
    opens_at: Instant
    closes_at: Instant


def next_occurrence(window: pb.Window, now: Instant) -> Occurrence:
    """The first that has not closed. An hour that the clocks skip or repeat still gives one."""
    day = calendar_day(now, window.zone) - timedelta(days=2)
    day += timedelta(days=(window.weekday - day.isoweekday()) % 7)
    while True:
        local = datetime.combine(day, time(*divmod(window.opens_minute, 60)), ZoneInfo(window.zone))
        opens_at = int(local.timestamp()) * SECOND
        if (closes_at := opens_at + window.minutes * MINUTE) > now:
            return Occurrence(day, opens_at, closes_at)
        day += timedelta(weeks=1)


def window_of(row: Row) -> pb.Window:
    return pb.Window(
        window_id=row.id,
        weekday=row.weekday,
        opens_minute=row.opens_minute,
        minutes=row.minutes,
        zone=row.zone,
        format=read_format(row.format),
    )


async def plan_due(db: Database, now: Instant) -> None:
    due = {"now": now}
    if await db.value("SELECT min(due_at) <= %(now)s FROM windows", due):
        async with db.transaction() as tx:
            for row in await tx.rows(
                "SELECT * FROM windows WHERE due_at <= %(now)s FOR NO KEY UPDATE SKIP LOCKED", due
            ):
                await plan(tx, window_of(row), now)


async def plan(tx: Transaction, window: pb.Window, now: Instant) -> None:
    day, opens_at, closes_at = next_occurrence(window, now)
    await tx.execute(
        """
        WITH planned AS (UPDATE windows SET due_at = %(closes)s WHERE id = %(window)s)
        INSERT INTO tournaments (id, window_id, format, opens_at, closes_at)
        VALUES (%(id)s, %(window)s, %(format)s, %(opens)s, %(closes)s) ON CONFLICT DO NOTHING
        """,
        {
            "id": f"{window.window_id}-{day}",
            "window": window.window_id,
            "format": stored_format(window.format),
            "opens": opens_at,
            "closes": closes_at,
        },
    )


async def unplan(tx: Transaction, window_id: str, now: Instant) -> None:
    """One that has opened, or that anyone has registered for, stays as it was promised."""
    await tx.execute(
        """
        DELETE FROM tournaments
        WHERE window_id = %(window)s AND state = 'planned' AND opens_at > %(now)s AND teams = 0
        """,
        {"window": window_id, "now": now},
    )
