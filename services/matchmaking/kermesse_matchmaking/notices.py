"""Tickets and live tables, on the noticeboard."""

from kermesse.core.v1.noticeboard_pb2 import AgendaItem, Attraction
from kermesse_core.database import Queries


async def agenda(db: Queries, account_id: str) -> list[AgendaItem]:
    rows = await db.rows(
        """
        SELECT 'match' AS kind, match_id AS id, split_part(match_id, '-', 1) AS game FROM claims
        WHERE account_id = %(me)s AND NOT EXISTS (
            SELECT FROM tickets WHERE account_id = %(me)s AND state = 'seating'
        )
        UNION ALL
        SELECT CASE WHEN from_queue THEN 'queue' ELSE 'table' END,
               CASE WHEN from_queue THEN id ELSE table_id END, game
        FROM tickets WHERE account_id = %(me)s AND state IN ('waiting', 'seating')
          AND (from_queue OR table_id IS NOT NULL)
        """,
        {"me": account_id},
    )
    return [AgendaItem(**row._asdict(), live=True) for row in rows]


async def queues(db: Queries) -> list[Attraction]:
    rows = await db.rows(
        """
        SELECT game, count(*) FROM tickets
        WHERE state = 'waiting' AND table_id IS NULL AND tournament_id = '' GROUP BY game
        """
    )
    return [Attraction(kind="queue", game=game, count=count) for game, count in rows]
