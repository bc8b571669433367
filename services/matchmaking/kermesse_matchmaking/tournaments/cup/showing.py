"""A cup's bracket as players see it, before its draw and after."""

from collections.abc import Collection

from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse_core.database import Queries, Row
from kermesse_matchmaking.tournaments.cup import bracket
from kermesse_matchmaking.tournaments.cup.bracket import Seeds
from kermesse_matchmaking.tournaments.tournament import Tournament


async def rounds(
    db: Queries, event: Tournament, cup: pb.Cup, in_play: Collection[str]
) -> list[pb.KnockoutRound]:
    """A match is named once it is `in_play`: while it is being seated it cannot be watched."""
    if not event.qualified and event.state != "planned":
        return []
    rows = await db.rows(
        """
        SELECT ties.*, touchdowns FROM ties LEFT JOIN meetings USING (match_id)
        WHERE ties.tournament_id = %(id)s
        """,
        {"id": event.id},
    )
    drawn = {(tie.round, tie.position): tie for tie in rows}
    named = await db.rows(
        """
        SELECT account_id, name FROM entrants
        WHERE tournament_id = %(id)s AND account_id = ANY (%(qualified)s)
        """,
        {"id": event.id, "qualified": event.qualified},
    )
    entrants = {event.qualified.index(row.account_id) + 1: row._asdict() for row in named}

    def describe(seeds: Seeds, tie: Row | None) -> pb.Tie:
        sides = [pb.Contender(seed=seed, **entrants.get(seed, {})) for seed in seeds]
        if tie is None or (tie.state == "playing" and tie.match_id not in in_play):
            return pb.Tie(sides=sides, state=pb.TIE_STATE_WAITING)
        for side, touchdowns in zip(sides, tie.touchdowns or (), strict=False):
            side.touchdowns = touchdowns
        return pb.Tie(
            sides=sides,
            state=pb.TieState.Value(f"TIE_STATE_{tie.state.upper()}"),
            match_id=tie.match_id,
            winner_id=next((side.account_id for side in sides if side.seed == tie.winner), ""),
            walkover_at=tie.walkover_at,
        )

    shown = []
    pairings = bracket.first_round(cup, len(event.qualified) or cup.qualifiers)
    for number in range(1, bracket.rounds(cup) + 1):
        ties = [drawn.get((number, position)) for position in range(len(pairings))]
        starts_at = bracket.starts_at(cup, event.closes_at, number)
        shown.append(pb.KnockoutRound(starts_at=starts_at, ties=map(describe, pairings, ties)))
        pairings = bracket.next_round([tie.winner if tie else None for tie in ties])
    return shown
