"""What each match of a series gives its players."""

from kermesse.core.v1.matches_pb2 import Result, Summary
from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse_core.database import Queries, Transaction
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments.series import progress
from kermesse_matchmaking.tournaments.series.progress import Progress
from kermesse_matchmaking.tournaments.tournament import Tournament


async def count(desk: Desk, tx: Transaction, event: Tournament, summary: Summary) -> None:
    for seat, result in zip(summary.seats, summary.results, strict=True):
        if seat.account_id:
            await _score(desk, tx, event, summary.match_id, seat.account_id, result)


async def of_player(db: Queries, event: Tournament, account_id: str, most: int) -> list[pb.Score]:
    rows = await db.rows(
        """
        SELECT match_id, 'SCORE_KIND_' || upper(kind) AS kind, experience FROM scores
        WHERE (account_id, tournament_id) = (%(me)s, %(id)s) ORDER BY number LIMIT %(most)s
        """,
        {"me": account_id, "id": event.id, "most": most},
    )
    return [pb.Score(**row._asdict()) for row in rows]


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
            pb.TournamentMatchScored(
                tournament_id=event.id, account_id=account_id, experience=experience
            ),
        )
