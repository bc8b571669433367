"""What lasts for a time: VIP, the speed buff, and each drink."""

from kermesse_core.database import Queries, Transaction
from kermesse_core.instants import Instant

VIP = "vip"
SPEED = "speed"


def name_of(item: str, kind: str) -> str:
    return item if kind == "drink" else kind


async def of(db: Queries, account_id: str, now: Instant) -> dict[str, Instant]:
    """Those in force, with their ends."""
    rows = await db.rows(
        "SELECT name, ends_at FROM effects WHERE account_id = %(id)s AND ends_at > %(now)s",
        {"id": account_id, "now": now},
    )
    return dict(rows)


async def extend(tx: Transaction, account_id: str, name: str, by_ms: int, now: Instant) -> None:
    await tx.execute(
        """
        INSERT INTO effects VALUES (%(id)s, %(name)s, %(now)s + %(by)s)
        ON CONFLICT (account_id, name)
        DO UPDATE SET ends_at = greatest(effects.ends_at, %(now)s) + %(by)s
        """,
        {"id": account_id, "name": name, "by": by_ms, "now": now},
    )
