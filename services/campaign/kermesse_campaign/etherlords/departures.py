"""When an account is deleted, a bot takes its seat in every campaign in play."""

from kermesse.social.v1.town_pb2 import StandingChanged
from kermesse_core.database import Transaction
from kermesse_core.matches.game import Joined, Seat
from kermesse_core.matches.head import Head
from kermesse_core.matches.rpcs import Matches


async def vacate_seats(matches: Matches, tx: Transaction, event: StandingChanged) -> None:
    """Each step commits by itself. If the event comes again, he has no seat left to vacate."""

    def vacated(head: Head) -> Joined | None:
        seat = head.actor(event.account_id).seat
        return None if seat is None else Joined(seat, Seat())

    if event.deleted:
        rows = await tx.rows(
            """
            SELECT id FROM match_players JOIN matches ON id = match_id
            WHERE account_id = %(id)s AND finished_at IS NULL
            """,
            {"id": event.account_id},
        )
        for row in rows:
            await matches.runtime.notify(row.id, vacated)
