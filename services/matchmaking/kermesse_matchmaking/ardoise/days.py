"""The daily challenge's table, and its podium once the day's last run has stopped."""

from kermesse.matchmaking.v1 import seasons_pb2 as pb
from kermesse_core.database import Queries
from kermesse_core.errors import NotFound
from kermesse_core.instants import day_around
from kermesse_matchmaking.ardoise import feed
from kermesse_matchmaking.ardoise.school import School

LISTED = 100
LISTED_DAYS = 30


async def table(school: School, day: str, account_id: str) -> pb.Day:
    rules, now = await school.rules(), school.now()
    today = rules.day_at(now)
    day = today if day == "today" else day
    row = await school.db.row("SELECT * FROM days WHERE day = %(day)s", {"day": day})
    if row is None and day != today:
        raise NotFound("DAY_NOT_FOUND")
    recent = await school.db.rows(
        "SELECT day FROM days ORDER BY day DESC LIMIT %(most)s", {"most": LISTED_DAYS}
    )
    places = await _places(school.db, day, LISTED, account_id)
    return pb.Day(
        day=day,
        ends_at=row.ends_at if row else day_around(now, rules.zone)[1],
        closed=bool(row and row.closed),
        podium=rules.season.podium,
        places=places[:LISTED],
        you=next((place for place in places if place.account_id == account_id), None),
        days=sorted({today, *(each.day for each in recent)}, reverse=True),
    )


async def close_due(school: School) -> None:
    due = await school.db.rows(
        "SELECT day, ends_at FROM days WHERE NOT closed AND ends_at <= %(now)s ORDER BY day",
        {"now": school.now()},
    )
    for day, ends_at in due:
        podium, values = (await school.rules()).season.podium, {"day": day}
        async with school.db.transaction() as tx:
            closed = await tx.value(
                "SELECT closed FROM days WHERE day = %(day)s FOR UPDATE", values
            )
            if closed or await tx.value(
                "SELECT true FROM runs WHERE day = %(day)s AND day <> '' AND ending = '' LIMIT 1",
                values,
            ):
                continue
            await tx.execute(
                """
                WITH spent AS (DELETE FROM ghosts WHERE day = %(day)s)
                UPDATE days SET closed = true WHERE day = %(day)s
                """,
                values,
            )
            for each in reversed(await _places(tx, day, podium, "")):
                record = each.place, each.wins, each.losses
                await feed.add(tx, "day", day, ends_at, each.account_id, *record)


async def _places(db: Queries, day: str, most: int, account_id: str) -> list[pb.DayPlace]:
    rows = await db.rows(
        """
        SELECT * FROM (
            SELECT account_id, name, wins, losses, margin, ended_at, row_number() OVER (
                ORDER BY wins DESC, losses, margin DESC, ended_at, number
            )::integer AS place
            FROM runs JOIN careers USING (account_id)
            WHERE day = %(day)s AND day <> '' AND rounds > 0 AND NOT flagged AND NOT barred
              AND ending NOT IN ('abandoned', 'voided')
        ) AS ranked
        WHERE place <= %(most)s OR account_id = %(me)s ORDER BY place
        """,
        {"day": day, "most": most, "me": account_id},
    )
    return [pb.DayPlace(**row._asdict()) for row in rows]
