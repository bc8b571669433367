"""A player's record: how often he has done each thing that a game reports."""

from collections.abc import Iterable

from kermesse_core.database import Queries, Transaction


async def of(db: Queries, account_id: str) -> dict[str, int]:
    rows = await db.rows(
        "SELECT name, count AS times FROM feats WHERE account_id = %(id)s ORDER BY name",
        {"id": account_id},
    )
    return dict(rows)


async def add(tx: Transaction, account_id: str, names: Iterable[str]) -> dict[str, int]:
    """Returns the new counts of these. A name that comes twice counts twice."""
    rows = await tx.rows(
        """
        INSERT INTO feats SELECT %(id)s, name, count(*) FROM unnest(%(names)s::text[]) AS name
        GROUP BY name
        ON CONFLICT (account_id, name) DO UPDATE SET count = feats.count + excluded.count
        RETURNING name, count AS times
        """,
        {"id": account_id, "names": list(names)},
    )
    return dict(rows)
