"""Recorded armies, and the draw of one. No step of it reads more rows as their number grows."""

import random
from collections.abc import Sequence
from itertools import product
from typing import Any

from kermesse.battle.v1.ardoise_pb2 import Ghost, SlateRecorded
from kermesse_core.database import Queries, Row, Transaction
from kermesse_matchmaking.ardoise.rules import Rules

# Of one owner, for one round and record. So nobody can make up most of a set.
KEPT = 5
# A smaller set is read whole. From a larger one, a few that follow a random point are taken.
_SMALL_SET = 32
_SAMPLE = 8

# Wins and losses.
Records = Sequence[tuple[int, int]]


async def record(tx: Transaction, run: Row, slate: SlateRecorded, rating: int) -> None:
    await tx.execute(
        """
        WITH oldest AS (
            DELETE FROM ghosts WHERE id IN (
                SELECT id FROM ghosts
                WHERE (account_id, round, day, wins, losses)
                    = (%(owner)s, %(round)s, %(day)s, %(wins)s, %(losses)s)
                ORDER BY id DESC OFFSET %(others)s
            )
        )
        INSERT INTO ghosts (round, day, wins, losses, rating, account_id, match_id, slate)
        SELECT %(round)s, %(day)s, %(wins)s, %(losses)s, %(rating)s, account_id, %(match)s,
               %(slate)s
        FROM careers WHERE account_id = %(owner)s AND ghost_privacy <> 'withheld' FOR SHARE
        """,
        {
            "owner": run.account_id,
            "match": run.match_id,
            "day": run.day,
            "round": slate.round,
            "wins": slate.wins,
            "losses": slate.losses,
            "slate": slate.slate,
            "rating": rating,
            "others": KEPT - 1,
        },
    )


def any_record(round: int, rules: Rules) -> Records:
    possible = product(range(rules.run.wins), range(rules.run.losses))
    return [(wins, losses) for wins, losses in possible if wins + losses < round]


def by_closeness(round: int, wins: int, losses: int, rules: Rules) -> list[Records]:
    """The same record, then the same wins, then the same round."""
    others = [other for other in any_record(round, rules) if other != (wins, losses)]
    same_wins = [other for other in others if other[0] == wins]
    return [[(wins, losses)], same_wins, [other for other in others if other[0] != wins]]


async def draw(
    db: Queries,
    rules: Rules,
    round: int,
    matches: Sequence[Records],
    rating: int,
    *,
    never: Sequence[str],
    met: Sequence[int] = (),
    day: str = "",
) -> Ghost | None:
    """The owners of the ghosts already `met` are taken only when nobody else fits."""
    met_owners: list[str] = []
    if met:
        query = "SELECT ARRAY(SELECT account_id FROM ghosts WHERE id = ANY (%(met)s::bigint[]))"
        met_owners = await db.value(query, {"met": list(met)})
    for but in ([*never, *met_owners], list(never))[not met_owners :]:
        for records in filter(None, matches):
            groups = [(pool, *record) for pool in {"", day} for record in records]
            days, wins, losses = map(list, zip(*groups, strict=True))
            search = {"days": days, "wins": wins, "losses": losses, "round": round, "but": but}
            if found := await _pick(db, search | {"rating": rating}, rules):
                return found
    return None


async def _pick(db: Queries, search: dict[str, Any], rules: Rules) -> Ghost | None:
    step, reach = rules.ghosts.rating_step, rules.ghosts.rating_reach
    nearest = await db.rows(
        """
        SELECT id, abs(rating - %(rating)s) AS gap
        FROM unnest(%(days)s::text[], %(wins)s::integer[], %(losses)s::integer[]) AS g (d, w, l),
        LATERAL (
            (SELECT id, rating FROM ghosts
             WHERE day = d AND round = %(round)s AND wins = w AND losses = l
               AND rating BETWEEN %(rating)s AND %(rating)s::integer + %(reach)s
               AND account_id <> ALL (%(but)s::text[])
             ORDER BY rating LIMIT %(most)s)
            UNION ALL
            (SELECT id, rating FROM ghosts
             WHERE day = d AND round = %(round)s AND wins = w AND losses = l
               AND rating BETWEEN %(rating)s::integer - %(reach)s AND %(rating)s::integer - 1
               AND account_id <> ALL (%(but)s::text[])
             ORDER BY rating DESC LIMIT %(most)s)
        ) AS near
        ORDER BY gap LIMIT %(most)s
        """,
        search | {"reach": reach, "most": _SMALL_SET},
    )
    if not nearest:
        return None
    window = min(max(-(-nearest[0].gap // step), 1) * step, reach)
    within = [row.id for row in nearest if row.gap <= window]
    if len(within) == _SMALL_SET:
        within = await _sample(db, search | {"window": window}) or within
    # It may have been erased a moment ago, which makes the search go on.
    row = await db.row(
        """
        SELECT id AS ghost_id, round, slate, wins, losses, rating,
               CASE WHEN ghost_privacy = 'named' THEN name ELSE '' END AS name
        FROM ghosts JOIN careers USING (account_id) WHERE id = %(id)s
        """,
        {"id": random.choice(within)},
    )
    return Ghost(**row._asdict()) if row else None


async def _sample(db: Queries, search: dict[str, Any]) -> list[int]:
    rows = await db.rows(
        """
        SELECT id
        FROM unnest(%(days)s::text[], %(wins)s::integer[], %(losses)s::integer[]) AS g (d, w, l),
             (VALUES (%(point)s::float8, 1::float8, 0), (0, %(point)s::float8, 1))
                 AS lap (first, last, laps),
        LATERAL (
            SELECT id, luck FROM ghosts
            WHERE day = d AND round = %(round)s AND wins = w AND losses = l
              AND luck >= first AND luck < last AND abs(rating - %(rating)s) <= %(window)s
              AND account_id <> ALL (%(but)s::text[])
            ORDER BY luck LIMIT %(most)s
        ) AS following
        ORDER BY laps, luck LIMIT %(most)s
        """,
        search | {"point": random.random(), "most": _SAMPLE},
    )
    return [row.id for row in rows]
