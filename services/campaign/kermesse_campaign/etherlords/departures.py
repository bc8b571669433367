"""When an account is deleted, its own campaigns end, and a bot takes its seat in the others."""

from kermesse.social.v1.town_pb2 import StandingChanged
from kermesse_core.database import Transaction
from kermesse_core.matches.game import Close, Joined, Notice, Seat
from kermesse_core.matches.head import Head
from kermesse_core.matches.rpcs import Matches


async def vacate_seats(matches: Matches, tx: Transaction, event: StandingChanged) -> None:
    """Each step commits by itself. If the event comes again, nothing is left to do."""

    def vacated(head: Head) -> Notice | None:
        if head.host_id == event.account_id:
            return Close("voided")
        seat = head.actor(event.account_id).seat
        return None if seat is None else Joined(seat, Seat())

    if event.deleted:
        rows = await tx.rows(
            """
            SELECT id FROM match_players JOIN matches ON id = match_id
            WHERE account_id = %(id)s AND finished_at IS NULL
            UNION SELECT id FROM matches WHERE host_id = %(id)s AND finished_at IS NULL
            """,
            {"id": event.account_id},
        )
        for row in rows:
            await matches.runtime.notify(row.id, vacated)
