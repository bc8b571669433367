"""The tickets that wait in a tournament."""

from collections.abc import Sequence

from kermesse_core.bus import Bus
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Refused
from kermesse_matchmaking import tickets


async def listed(db: Queries, tournament_id: str) -> list[Row]:
    """Tickets with their entrants, the oldest first. A result may still be on its way to us."""
    return await db.rows(
        """
        SELECT id, created_at, entrants.*, (SELECT score FROM teams WHERE id = team_id), EXISTS (
            SELECT FROM tournament_matches
            WHERE tournament_id = %(id)s AND account_id = ANY (account_ids)
        ) AS awaits_result
        FROM tickets JOIN entrants USING (account_id, tournament_id)
        WHERE tournament_id = %(id)s AND tickets.tournament_id <> '' AND state = 'waiting'
        ORDER BY number
        """,
        {"id": tournament_id},
    )


async def held(tx: Transaction, tournament_id: str) -> list[Row]:
    """As `listed`, and none can be cancelled between here and its seat."""
    locked = await tx.rows(
        """
        SELECT id FROM tickets
        WHERE tournament_id = %(id)s AND tournament_id <> '' AND state = 'waiting'
        ORDER BY number FOR UPDATE
        """,
        {"id": tournament_id},
    )
    ids = {ticket.id for ticket in locked}
    return [ticket for ticket in await listed(tx, tournament_id) if ticket.id in ids]


async def turn_away(
    tx: Transaction,
    bus: Bus,
    tournament_id: str,
    refusal: Refused,
    only: Sequence[str] | None = None,
) -> None:
    """Ends every one, or those of the accounts in `only`."""
    queue = await listed(tx, tournament_id)
    ids = [ticket.id for ticket in queue if only is None or ticket.account_id in only]
    ended = await tickets.refuse(tx, ids, refusal)

    def tell() -> None:
        for ticket in ended:
            bus.tell([ticket.account_id], "ticket", ticket.id)

    tx.after_commit(tell)
