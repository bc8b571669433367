"""Which sanctions hold now."""

from collections.abc import Sequence
from typing import Literal

from kermesse_core import sanctions
from kermesse_core.database import Queries, Row
from kermesse_core.instants import Instant

Kind = Literal["mute", "jail", "ban"]


async def among(
    db: Queries, account_ids: Sequence[str], kind: Kind, now: Instant
) -> dict[str, Row]:
    """By account, the one that ends last. A bot is bound by its owner's too."""
    rows = await db.rows(
        """
        SELECT DISTINCT ON (accounts.id) accounts.id AS account_id, binding.id, reason, ends_at
        FROM accounts, binding(accounts.id, owner_id, %(now)s)
        WHERE accounts.id = ANY (%(ids)s) AND kind = %(kind)s
        ORDER BY accounts.id, ends_at DESC NULLS FIRST
        """,
        {"ids": list(account_ids), "kind": kind, "now": now},
    )
    return {row.account_id: row for row in rows}


async def require_voice(db: Queries, account_id: str, now: Instant) -> None:
    if mute := (await among(db, [account_id], "mute", now)).get(account_id):
        sanctions.require_voice(mute.ends_at)
