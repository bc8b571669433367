"""A player and his bots, who answer for each other."""

from kermesse_core.database import Queries, Transaction
from kermesse_social import people


async def of(db: Queries, account_id: str) -> list[str]:
    """The account, then its bots."""
    bots = await db.rows(
        "SELECT id FROM accounts WHERE owner_id = %(id)s AND deleted_at IS NULL"
        " ORDER BY created_at",
        {"id": account_id},
    )
    return [account_id, *(bot.id for bot in bots)]


async def lock(tx: Transaction, account_id: str) -> dict[str, str]:
    """Holds the account and its bots, and returns their places."""
    await people.lock(tx, *await of(tx, account_id))
    # A bot may have been made while we waited for its owner.
    return await people.lock(tx, *await of(tx, account_id))
