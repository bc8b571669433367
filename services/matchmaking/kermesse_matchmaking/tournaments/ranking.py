"""A tournament's table."""

from collections.abc import Sequence

from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse_core import paging
from kermesse_core.database import Queries, Row
from kermesse_matchmaking.tournaments.series.progress import Progress
from kermesse_matchmaking.tournaments.tournament import Tournament


async def top(db: Queries, event: Tournament, most: int) -> list[tuple[int, Row]]:
    """Teams with their places.

    In a series, equal scores share the first of the places that they fill. In a cup, the last
    thing to part two teams is which entered first.
    """
    teams = await db.rows(
        """
        SELECT * FROM teams WHERE tournament_id = %(id)s
        ORDER BY ranked DESC, reached DESC, score DESC, difference DESC, touchdowns DESC, id
        LIMIT %(most)s
        """,
        {"id": event.id, "most": most},
    )
    shares = not event.cup
    places: dict[int, int] = {}
    return [
        (places.setdefault(team.score if shares else team.id, row) if team.ranked else 0, team)
        for row, team in enumerate(teams, 1)
    ]


async def page(db: Queries, event: Tournament, request: paging.Asked) -> pb.Ranking:
    first = paging.before(request.page_token) if request.page_token else 0
    end = first + paging.size(request)
    teams = await top(db, event, end + 1)
    return pb.Ranking(
        teams=await _describe(db, event, teams[first:end]),
        next_page_token=str(end) if len(teams) > end else "",
    )


async def team_of(db: Queries, event: Tournament, account_id: str) -> pb.Team | None:
    team = await db.row(
        """
        SELECT teams.*, (
            SELECT count(*) FROM teams AS other
            WHERE tournament_id = %(id)s AND ranked
              AND (reached, score, difference, touchdowns, %(is_cup)s AND id < teams.id)
                > (teams.reached, teams.score, teams.difference, teams.touchdowns, false)
        ) AS ahead
        FROM entrants JOIN teams ON teams.id = team_id
        WHERE (account_id, entrants.tournament_id) = (%(me)s, %(id)s)
        """,
        {"id": event.id, "me": account_id, "is_cup": bool(event.cup)},
    )
    if team is None:
        return None
    return (await _describe(db, event, [(team.ahead + 1 if team.ranked else 0, team)]))[0]


async def _describe(
    db: Queries, event: Tournament, placed: Sequence[tuple[int, Row]]
) -> list[pb.Team]:
    teams = {team.id: pb.Team(score=team.score, place=place) for place, team in placed}
    for _, team in placed:
        if team.prize_money is not None:
            prize = pb.Prize(experience=team.prize_experience, **{event.currency: team.prize_money})
            teams[team.id].prize.CopyFrom(prize)
        if event.cup:
            tally = {name: getattr(team, name) for name in pb.Tally.DESCRIPTOR.fields_by_name}
            teams[team.id].tally.CopyFrom(pb.Tally(**tally))
    for entrant in await db.rows(
        "SELECT * FROM entrants WHERE team_id = ANY (%(teams)s) ORDER BY name, account_id",
        {"teams": list(teams)},
    ):
        progress = Progress.of(entrant)
        teams[entrant.team_id].members.add(
            account_id=entrant.account_id,
            name=entrant.name,
            automated=entrant.automated,
            left=0 if event.cup else progress.left(event.format),
            **progress._asdict(),
        )
    return list(teams.values())
