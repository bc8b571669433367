"""A member's name, his choice about his ghosts, and his record of sums."""

from collections.abc import Sequence

from kermesse.battle.v1.ardoise_pb2 import TimedSum
from kermesse.matchmaking.v1 import runs_pb2 as pb
from kermesse.social.v1.town_pb2 import Standing
from kermesse_core.database import Queries, Transaction

CHARTED_COMBATS = 300


async def enrol(db: Queries, standing: Standing) -> str:
    """Returns his `ghost_privacy`."""
    ghost_privacy: str = await db.value(
        """
        INSERT INTO careers VALUES (%(id)s, %(name)s, %(since)s)
        ON CONFLICT (account_id) DO UPDATE SET name = excluded.name, barred = %(barred)s
        RETURNING ghost_privacy
        """,
        {
            "id": standing.seat.account_id,
            "name": standing.seat.name,
            "since": standing.created_at,
            "barred": standing.barred,
        },
    )
    return ghost_privacy


async def choose_ghost_privacy(tx: Transaction, account_id: str, ghost_privacy: str) -> None:
    values = {"id": account_id, "choice": ghost_privacy}
    await tx.execute(
        "UPDATE careers SET ghost_privacy = %(choice)s WHERE account_id = %(id)s", values
    )
    if ghost_privacy == "withheld":
        await tx.execute("DELETE FROM ghosts WHERE account_id = %(id)s", values)


async def follow(tx: Transaction, account_id: str, standing: Standing) -> None:
    """A deleted account has no name, and keeps nothing that others could meet."""
    values = {"id": account_id, "name": standing.seat.name, "barred": standing.barred}
    await tx.execute(
        "UPDATE careers SET name = %(name)s, barred = %(barred)s WHERE account_id = %(id)s", values
    )
    if not standing.seat.name:
        await choose_ghost_privacy(tx, account_id, "withheld")
        await tx.execute("DELETE FROM sums WHERE account_id = %(id)s", values)


async def count_sums(tx: Transaction, account_id: str, sums: Sequence[TimedSum]) -> None:
    await tx.execute(
        """
        INSERT INTO sums
        SELECT account_id, kind, count(*), count(*) FILTER (WHERE is_right),
               coalesce(sum(ms) FILTER (WHERE is_right), 0)
        FROM careers, unnest(%(kinds)s::text[], %(right)s::boolean[], %(ms)s::bigint[])
                      AS asked (kind, is_right, ms)
        WHERE account_id = %(id)s AND name <> '' GROUP BY account_id, kind
        ON CONFLICT (account_id, kind) DO UPDATE SET asked = sums.asked + excluded.asked,
            answered_right = sums.answered_right + excluded.answered_right,
            ms = sums.ms + excluded.ms
        """,
        {
            "id": account_id,
            "kinds": [each.kind for each in sums],
            "right": [each.right for each in sums],
            "ms": [each.ms for each in sums],
        },
    )


async def progress(db: Queries, account_id: str) -> pb.Progress:
    values = {"id": account_id, "most": CHARTED_COMBATS}
    sums = await db.rows(
        """
        SELECT kind, asked, answered_right AS right, ms / greatest(answered_right, 1) AS mean_ms
        FROM sums WHERE account_id = %(id)s ORDER BY kind
        """,
        values,
    )
    changes = await db.rows(
        """
        SELECT round, change, rating, at FROM rating_changes WHERE account_id = %(id)s
        ORDER BY number DESC LIMIT %(most)s
        """,
        values,
    )
    return pb.Progress(
        sums=[pb.SumRecord(**row._asdict()) for row in sums],
        ratings=[pb.RatingChange(**row._asdict()) for row in reversed(changes)],
    )
