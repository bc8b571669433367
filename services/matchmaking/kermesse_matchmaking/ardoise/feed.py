"""The public list of won runs and podiums. Names follow each player's present choice."""

from typing import Literal

from kermesse.matchmaking.v1 import seasons_pb2 as pb
from kermesse_core.database import Queries, Transaction
from kermesse_core.instants import Instant

SHOWN = 30
KEPT = 1000


async def add(
    tx: Transaction,
    kind: Literal["run", "day", "season"],
    of: str,
    at: Instant,
    account_id: str,
    place: int,
    wins: int = 0,
    losses: int = 0,
) -> None:
    await tx.execute(
        """
        WITH added AS (
            INSERT INTO highlights (kind, of, at, account_id, place, wins, losses)
            VALUES (%(kind)s, %(of)s, %(at)s, %(id)s, %(place)s, %(wins)s, %(losses)s)
            RETURNING number
        )
        DELETE FROM highlights WHERE number <= (SELECT number - %(kept)s FROM added)
        """,
        {"kind": kind, "of": of, "at": at, "id": account_id, "place": place}
        | {"wins": wins, "losses": losses, "kept": KEPT},
    )


async def latest(db: Queries) -> pb.Feed:
    rows = await db.rows(
        """
        SELECT kind, of, at, place, wins, losses,
               CASE WHEN ghost_privacy = 'named' THEN name ELSE '' END AS name
        FROM highlights JOIN careers USING (account_id) WHERE ghost_privacy <> 'withheld'
        ORDER BY number DESC LIMIT %(most)s
        """,
        {"most": SHOWN},
    )
    return pb.Feed(highlights=[pb.Highlight(**row._asdict()) for row in rows])
