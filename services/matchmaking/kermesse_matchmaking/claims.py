"""A player is at one live table at most: a deal, or a seat in a lounge."""

from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Refused


async def lock_player(tx: Transaction, account_id: str) -> None:
    """Held to the commit by whatever would give him a ticket, a seat or a run."""
    await tx.execute(
        "SELECT pg_advisory_xact_lock(hashtext(%(who)s))", {"who": f"asker:{account_id}"}
    )


async def match_of(db: Queries, account_id: str) -> str:
    query = "SELECT match_id FROM claims WHERE account_id = %(id)s"
    return await db.value(query, {"id": account_id}) or ""


def playing(match_id: str) -> Refused:
    return Refused("ALREADY_PLAYING", match_id=match_id)


def holding(ticket: Row) -> Refused:
    """For whoever asks for something else while this ticket is open."""
    if ticket.state == "seated":
        return playing(ticket.match_id)
    return Refused("ALREADY_WAITING", ticket_id=ticket.id)
