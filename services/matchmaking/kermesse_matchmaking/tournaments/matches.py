"""A tournament's matches, from their seating until they are scored."""

from collections.abc import Sequence

from kermesse_core.database import Queries, Row, Transaction
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.games import Terms
from kermesse_matchmaking.seating import Slot
from kermesse_matchmaking.tournaments import tournament
from kermesse_matchmaking.tournaments.tournament import Tournament


async def begin(
    desk: Desk,
    tx: Transaction,
    event: Tournament,
    terms: Terms,
    seats: Sequence[Row | None],
    slot: Slot | None = None,
) -> str:
    """The tournament and the tickets are locked. The house takes the seats that have none."""
    match_id = await desk.seating.at_new_table(tx, terms, terms.place, seats, slot)
    await tx.execute(
        """
        WITH spent AS (
            UPDATE tournaments SET house_staked = house_staked + %(stake)s WHERE id = %(id)s
        )
        INSERT INTO tournament_matches (match_id, tournament_id, account_ids, house_staked)
        VALUES (%(match)s, %(id)s, %(accounts)s, %(stake)s)
        """,
        {
            "id": event.id,
            "match": match_id,
            "accounts": [ticket.account_id if ticket else "" for ticket in seats],
            "stake": seats.count(None) * terms.stake,
        },
    )
    return match_id


async def awaited(db: Queries, tournament_id: str) -> list[str]:
    query = "SELECT match_id FROM tournament_matches WHERE tournament_id = %(id)s"
    return [row.match_id for row in await db.rows(query, {"id": tournament_id})]


async def take_off(tx: Transaction, match_id: str, *, stakes_returned: bool) -> Tournament | None:
    """Its tournament, if it has one, is locked and waits for it no longer."""
    values = {"match": match_id, "returned": stakes_returned}
    tournament_id: str | None = await tx.value(
        "SELECT tournament_id FROM tournament_matches WHERE match_id = %(match)s", values
    )
    if tournament_id is None:
        return None
    event = await tournament.lock(tx, tournament_id)
    await tx.execute(
        """
        WITH gone AS (DELETE FROM tournament_matches WHERE match_id = %(match)s RETURNING *)
        UPDATE tournaments SET house_staked = tournaments.house_staked - gone.house_staked
        FROM gone WHERE id = gone.tournament_id AND %(returned)s
        """,
        values,
    )
    return event
