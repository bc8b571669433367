"""What the end of a match does to its tournament."""

from kermesse.core.v1.matches_pb2 import MatchFinished
from kermesse_core.database import Transaction
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments import matches, tournament
from kermesse_matchmaking.tournaments.cup import qualifiers, ties
from kermesse_matchmaking.tournaments.series import scores


async def count(desk: Desk, tx: Transaction, finished: MatchFinished) -> bool:
    """False for a match of no tournament. A player's results come in the order of his matches."""
    summary = finished.summary
    voided = any(result.voided for result in summary.results)
    if not (event := await matches.take_off(tx, summary.match_id, stakes_returned=voided)):
        return False
    if voided:
        await ties.reopen(tx, summary.match_id)
    elif event.state == "knockout":
        await ties.count(tx, desk.bus, event, summary)
    elif event.cup:
        await qualifiers.count(tx, event.id, event.cup, summary)
    else:
        await scores.count(desk, tx, event, summary)
    tournament.tell(tx, desk.bus, event.id, [seat.account_id for seat in summary.seats])
    return True


async def forget(tx: Transaction, match_id: str) -> None:
    """For a match that will never start."""
    if await matches.take_off(tx, match_id, stakes_returned=True):
        await ties.reopen(tx, match_id)
