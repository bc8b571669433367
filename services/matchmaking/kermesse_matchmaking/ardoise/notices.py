"""Duels, the daily and ratings, on the noticeboard."""

from kermesse.core.v1.noticeboard_pb2 import AgendaItem, Attraction, Distinction
from kermesse_core.errors import Unavailable
from kermesse_core.instants import day_around
from kermesse_core.noticeboard import MAX_ITEMS
from kermesse_matchmaking.ardoise.rules import GAME
from kermesse_matchmaking.ardoise.school import School


async def duels(school: School, account_id: str) -> list[AgendaItem]:
    """Once he has begun his run, the run stands for the duel."""
    rows = await school.db.rows(
        """
        SELECT id, state, deadline, stake, name FROM duels
        JOIN careers ON account_id IN (challenger_id, challenged_id) AND account_id <> %(me)s
        WHERE deadline > %(now)s AND state IN ('pending', 'playing') AND (
            state = 'pending' AND challenged_id = %(me)s
            OR state = 'playing' AND (challenger_id = %(me)s OR challenged_id = %(me)s)
               AND NOT EXISTS (
                   SELECT FROM runs WHERE duel_id = duels.id AND duel_id <> ''
                   AND runs.account_id = %(me)s
               )
        )
        ORDER BY deadline LIMIT %(most)s
        """,
        {"me": account_id, "now": school.now(), "most": MAX_ITEMS},
    )
    return [
        AgendaItem(
            kind="challenge" if row.state == "pending" else "duel",
            id=row.id,
            game=GAME,
            who=row.name,
            until=row.deadline,
            count=row.stake,
            awaits_you=True,
        )
        for row in rows
    ]


async def daily(school: School) -> list[Attraction]:
    try:
        rules, now = await school.rules(), school.now()
    except Unavailable:  # nobody can play it, and the tournaments and queues are still on
        return []
    day = rules.day_at(now)
    runs = await school.db.value(
        "SELECT count(*) FROM runs WHERE day = %(day)s AND day <> ''", {"day": day}
    )
    midnight = day_around(now, rules.zone)[1]
    return [Attraction(kind="daily", id=day, game=GAME, until=midnight, count=runs)]


async def distinctions(school: School, account_id: str) -> list[Distinction]:
    """His latest season's rating, unless he is off its table, and his best place in any."""
    rows = await school.db.rows(
        """
        SELECT 'rating' AS kind, rating AS number FROM (
            SELECT * FROM ratings WHERE account_id = %(id)s ORDER BY season DESC LIMIT 1
        ) AS latest
        WHERE NOT EXISTS (SELECT FROM held WHERE account_id = %(id)s AND season = latest.season)
        UNION ALL
        SELECT 'season_place', min(place) FROM season_places WHERE account_id = %(id)s
        HAVING count(*) > 0
        """,
        {"id": account_id},
    )
    return [Distinction(game=GAME, **row._asdict()) for row in rows]
