"""The pairings of a knockout, and what decides them. Whoever writes has locked the tournament."""

from collections.abc import Sequence

from kermesse.core.v1.matches_pb2 import Summary
from kermesse_core.bus import Bus
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Refused
from kermesse_matchmaking.tournaments import tournament, waiting
from kermesse_matchmaking.tournaments.cup import bracket, meetings
from kermesse_matchmaking.tournaments.cup.bracket import Seeds
from kermesse_matchmaking.tournaments.tournament import Tournament

_MERITS = {"loss": 0, "draw": 1, "win": 2}


async def latest_round(db: Queries, tournament_id: str) -> list[Row]:
    return await db.rows(
        """
        SELECT * FROM ties WHERE tournament_id = %(id)s
          AND round = (SELECT max(round) FROM ties WHERE tournament_id = %(id)s)
        ORDER BY position
        """,
        {"id": tournament_id},
    )


def is_decided(tie: Row) -> bool:
    return tie.state not in ("waiting", "playing")


def players(event: Tournament, seeds: Seeds) -> list[str]:
    return [event.qualified[seed - 1] for seed in seeds]


async def add_round(
    tx: Transaction, tournament_id: str, round: int, pairings: Sequence[Seeds]
) -> None:
    for position, seeds in enumerate(pairings):
        is_bye = len(seeds) < 2
        await tx.execute(
            """
            INSERT INTO ties (tournament_id, round, position, seeds, state, winner)
            VALUES (%(id)s, %(round)s, %(position)s, %(seeds)s, %(state)s, %(winner)s)
            """,
            {
                "id": tournament_id,
                "round": round,
                "position": position,
                "seeds": seeds,
                "state": "bye" if is_bye else "waiting",
                "winner": min(seeds, default=None) if is_bye else None,
            },
        )


async def await_until(tx: Transaction, tie: Row, walkover_at: int) -> None:
    await tx.execute(
        """
        UPDATE ties SET walkover_at = %(until)s
        WHERE (tournament_id, round, position) = (%(tournament_id)s, %(round)s, %(position)s)
        """,
        tie._asdict() | {"until": walkover_at},
    )


async def begin(tx: Transaction, tie: Row, match_id: str) -> None:
    await tx.execute(
        """
        UPDATE ties SET state = 'playing', match_id = %(match)s, tries = tries + 1,
            walkover_at = NULL
        WHERE (tournament_id, round, position) = (%(tournament_id)s, %(round)s, %(position)s)
        """,
        tie._asdict() | {"match": match_id},
    )


async def reopen(tx: Transaction, match_id: str) -> None:
    """If this match, which counts for nothing, was a tie's, the tie waits for another."""
    await tx.execute(
        "UPDATE ties SET state = 'waiting', match_id = NULL WHERE match_id = %(match)s",
        {"match": match_id},
    )


async def count(tx: Transaction, bus: Bus, event: Tournament, summary: Summary) -> None:
    query = "SELECT * FROM ties WHERE match_id = %(match)s"
    (tie,) = await tx.rows(query, {"match": summary.match_id})
    await meetings.add(tx, event.id, summary, round=tie.round)
    merits = [_MERITS[result.verdict] for result in summary.results]
    await decide(tx, bus, event, tie, "drawn" if merits[0] == merits[1] else "won", merits)


async def decide(
    tx: Transaction, bus: Bus, event: Tournament, tie: Row, state: str, merits: Sequence[int]
) -> None:
    """`merits` are in the order of its seeds, which is that of its seats."""
    winner = bracket.winner(tie.seeds, merits)
    await tx.execute(
        """
        UPDATE ties SET state = %(how)s, winner = %(through)s, walkover_at = NULL
        WHERE (tournament_id, round, position) = (%(tournament_id)s, %(round)s, %(position)s)
        """,
        tie._asdict() | {"how": state, "through": winner},
    )
    # A winner who has asked for his next match keeps his ticket. One that he was given goes.
    ended = players(event, [seed for seed in tie.seeds if seed != winner or not tie.match_id])
    await waiting.turn_away(tx, bus, event.id, Refused("TIE_DECIDED"), ended)
    tournament.tell(tx, bus, event.id, event.qualified)
