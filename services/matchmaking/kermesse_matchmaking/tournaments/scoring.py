"""What a finished match does to its tournament."""

from kermesse.core.v1.matches_pb2 import MatchFinished, Result
from kermesse.matchmaking.v1.tournaments_pb2 import TournamentMatchScored
from kermesse_core.database import Transaction
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments import progress, tournament
from kermesse_matchmaking.tournaments.progress import Progress
from kermesse_matchmaking.tournaments.tournament import Tournament


async def count(desk: Desk, tx: Transaction, finished: MatchFinished) -> bool:
    """False for a match of no tournament. A player's results come in the order of his matches."""
    summary = finished.summary
    voided = any(result.voided for result in summary.results)
    if not (event := await take_off(tx, summary.match_id, stakes_returned=voided)):
        return False
    for seat, result in zip(summary.seats, summary.results, strict=True):
        if seat.account_id and not voided:
            await _score(desk, tx, event, summary.match_id, seat.account_id, result)
    tournament.tell(tx, desk.bus, event.id, [seat.account_id for seat in summary.seats])
    return True


async def take_off(
    tx: Transaction, match_id: str, *, stakes_returned: bool = True
) -> Tournament | None:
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


async def _score(
    desk: Desk, tx: Transaction, event: Tournament, match_id: str, account_id: str, result: Result
) -> None:
    values = {"id": event.id, "me": account_id, "match": match_id}
    (entrant,) = await tx.rows(
        "SELECT * FROM entrants WHERE (account_id, tournament_id) = (%(me)s, %(id)s)", values
    )
    after, kind, experience = progress.score(
        Progress.of(entrant), event.format, result.experience, dropped=result.dropped
    )
    await tx.execute(
        """
        WITH entrant AS (
            UPDATE entrants SET finished = %(finished)s, dropped = %(dropped)s, cap = %(cap)s
            WHERE (account_id, tournament_id) = (%(me)s, %(id)s) RETURNING team_id
        ), team AS (
            UPDATE teams SET score = score + %(experience)s WHERE id = (TABLE entrant)
        )
        INSERT INTO scores (account_id, tournament_id, match_id, kind, experience)
        VALUES (%(me)s, %(id)s, %(match)s, %(kind)s, %(experience)s)
        """,
        values | after._asdict() | {"kind": kind, "experience": experience},
    )
    if experience and entrant.name:
        await desk.backend.outbox.add(
            tx,
            TournamentMatchScored(
                tournament_id=event.id, account_id=account_id, experience=experience
            ),
        )
