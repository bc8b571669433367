"""Each weekly window keeps its next tournament in the calendar."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse_core.database import Database, Queries, Row, Transaction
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


async def lock(tx: Transaction) -> None:
    """Held to the commit by whatever adds, changes or removes a window or a tournament."""
    await tx.execute("SELECT pg_advisory_xact_lock(hashtext('calendar'))")


async def windows(db: Queries) -> dict[str, pb.Window]:
    """By id, in the order of the week."""
    rows = await db.rows("SELECT * FROM windows ORDER BY weekday, opens_minute, id")
    return {row.id: window_of(row) for row in rows}


async def put(tx: Transaction, window: pb.Window, now: Instant) -> None:
    await tx.execute(
        """
        INSERT INTO windows (id, weekday, opens_minute, minutes, zone, format)
        VALUES (%(id)s, %(weekday)s, %(opens)s, %(minutes)s, %(zone)s, %(format)s)
        ON CONFLICT (id) DO UPDATE SET weekday = %(weekday)s, opens_minute = %(opens)s,
            minutes = %(minutes)s, zone = %(zone)s, format = %(format)s
        """,
        {
            "id": window.window_id,
            "weekday": window.weekday,
            "opens": window.opens_minute,
            "minutes": window.minutes,
            "zone": window.zone,
            "format": stored_format(window.format),
        },
    )
    await unplan(tx, window.window_id, now)
    await plan(tx, window, now)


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
