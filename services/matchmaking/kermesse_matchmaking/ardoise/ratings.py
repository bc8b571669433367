"""The ranked rating. A season's reset is applied when its first row is needed, and so once."""

from typing import cast

from kermesse.battle.v1.ardoise_pb2 import RoundPlayed
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Verdict
from kermesse_matchmaking.ardoise.rules import Scoring

ORDERS = 384


async def of(db: Queries, account_id: str, scoring: Scoring, at: Instant) -> int:
    season = scoring.season_at(at)
    latest = await db.row(
        """
        SELECT season, rating FROM ratings WHERE account_id = %(id)s AND season <= %(season)s
        ORDER BY season DESC LIMIT 1
        """,
        {"id": account_id, "season": season},
    )
    if latest is None:
        return scoring.rating.start
    return int(latest.rating) if latest.season == season else scoring.rating.reset(latest.rating)


async def count_combat(tx: Transaction, played: RoundPlayed, scoring: Scoring) -> None:
    row = await _season_row(tx, played.account_id, scoring, played.at)
    verdict = cast(Verdict, played.verdict)
    change = scoring.rating.change(row.rating, played.ghost_rating, verdict, row.combats)
    mattered = played.best_orders < ORDERS
    await tx.execute(
        """
        WITH noted AS (
            INSERT INTO rating_changes (match_id, round, account_id, season, change, rating, at)
            VALUES (%(match)s, %(round)s, %(id)s, %(season)s, %(change)s, %(rating)s, %(at)s)
        )
        UPDATE ratings SET rating = %(rating)s, combats = combats + 1,
            face_offs = face_offs + %(mattered)s, best_orders = best_orders + %(best)s,
            by_chance = by_chance + %(chance)s
        WHERE account_id = %(id)s AND season = %(season)s
        """,
        {
            "id": played.account_id,
            "season": row.season,
            "match": played.match_id,
            "round": played.round,
            "change": change,
            "rating": row.rating + change,
            "at": played.at,
            "mattered": int(mattered),
            "best": int(mattered and played.best_order),
            "chance": mattered * played.best_orders / ORDERS,
        },
    )


async def count_run(tx: Transaction, account_id: str, scoring: Scoring, at: Instant) -> None:
    row = await _season_row(tx, account_id, scoring, at)
    await tx.execute(
        """
        UPDATE ratings SET finished_runs = finished_runs + 1
        WHERE account_id = %(id)s AND season = %(season)s
        """,
        {"id": account_id, "season": row.season},
    )


async def take_back(tx: Transaction, run: Row, scoring: Scoring) -> list[Row]:
    """Undoes a run's changes, with what they did to later seasons' resets, and returns them."""
    changes = await tx.rows(
        "DELETE FROM rating_changes WHERE match_id = %(match)s RETURNING season, change",
        {"match": run.match_id},
    )
    if not changes:
        return []
    seasons = await tx.rows(
        """
        SELECT season, opening, rating FROM ratings
        WHERE account_id = %(id)s AND season >= %(first)s ORDER BY season
        """,
        {"id": run.account_id, "first": min(each.season for each in changes)},
    )
    opening = seasons[0].opening
    for row in seasons:
        own = [each.change for each in changes if each.season == row.season]
        rating = row.rating - row.opening + opening - sum(own)
        await tx.execute(
            """
            UPDATE ratings SET opening = %(opening)s, rating = %(rating)s,
                combats = combats - %(combats)s
            WHERE account_id = %(id)s AND season = %(season)s
            """,
            {
                "id": run.account_id,
                "season": row.season,
                "opening": opening,
                "rating": rating,
                "combats": len(own),
            },
        )
        opening = scoring.rating.reset(rating)
    return changes


async def _season_row(tx: Transaction, account_id: str, scoring: Scoring, at: Instant) -> Row:
    season = scoring.season_at(at)
    values = {"id": account_id, "season": season, "ends": scoring.season_end(season)}
    query = "SELECT * FROM ratings WHERE account_id = %(id)s AND season = %(season)s"
    return await tx.row(query, values) or await tx.row(
        """
        WITH begun AS (INSERT INTO seasons VALUES (%(season)s, %(ends)s) ON CONFLICT DO NOTHING)
        INSERT INTO ratings VALUES (%(id)s, %(season)s, %(rating)s, %(rating)s) RETURNING *
        """,
        values | {"rating": await of(tx, account_id, scoring, at)},
    )
