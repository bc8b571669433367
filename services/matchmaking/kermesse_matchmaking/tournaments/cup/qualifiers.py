"""A cup while it is open: pairing those who wait, and adding their matches to the table."""

from collections.abc import Sequence

from kermesse.core.v1.matches_pb2 import Summary
from kermesse.matchmaking.v1.tournaments_pb2 import Cup
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.instants import Instant
from kermesse_matchmaking.tournaments.cup import meetings, pairs
from kermesse_matchmaking.tournaments.cup.pairs import Seeker

# Every pair of them is weighed. The others' turn comes with the next sweep.
MOST_WEIGHED = 100


async def pairs_due(
    db: Queries, tournament_id: str, cup: Cup, queue: Sequence[Row], now: Instant
) -> list[tuple[Row, Row]]:
    ready = [ticket for ticket in queue if not ticket.awaits_result][:MOST_WEIGHED]
    if len(ready) < 2:
        return []
    held = {ticket.account_id: ticket for ticket in ready}
    met = await meetings.opponents(db, tournament_id, list(held))
    seekers = [Seeker(t.account_id, t.score, t.created_at, met[t.account_id]) for t in ready]
    return [(held[one], held[other]) for one, other in pairs.pair_off(seekers, cup, now)]


async def count(tx: Transaction, tournament_id: str, cup: Cup, summary: Summary) -> None:
    one, other = accounts = [seat.account_id for seat in summary.seats]
    met = await meetings.opponents(tx, tournament_id, [one])
    scored = pairs.scores(cup, met[one].count(other))
    await meetings.add(tx, tournament_id, summary, scored=scored)
    if not scored:
        return
    points = {"win": cup.win, "draw": cup.draw, "loss": cup.loss}
    sides = zip(accounts, summary.results, meetings.details(summary), strict=True)
    for account_id, result, detail in sides:
        await tx.execute(
            """
            WITH entrant AS (
                UPDATE entrants SET finished = finished + 1
                WHERE (account_id, tournament_id) = (%(me)s, %(id)s) RETURNING team_id
            )
            UPDATE teams SET ranked = true, score = score + %(points)s,
                wins = wins + (%(verdict)s = 'win')::integer,
                draws = draws + (%(verdict)s = 'draw')::integer,
                losses = losses + (%(verdict)s = 'loss')::integer,
                touchdowns = touchdowns + %(score)s,
                difference = difference + %(score)s - %(against)s
            WHERE id = (TABLE entrant)
            """,
            {
                "id": tournament_id,
                "me": account_id,
                "verdict": result.verdict,
                "points": points[result.verdict],
                "score": detail.score,
                "against": detail.against,
            },
        )
