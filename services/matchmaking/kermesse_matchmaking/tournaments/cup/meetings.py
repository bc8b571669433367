"""The finished matches of a cup."""

from collections.abc import Sequence

import msgspec

from kermesse.core.v1.matches_pb2 import Summary
from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse_core import paging
from kermesse_core.database import Queries, Row, Transaction


class Detail(msgspec.Struct, frozen=True):
    """What a cup's game says of each seat's result."""

    score: int
    against: int
    ending: str


def details(summary: Summary) -> list[Detail]:
    return [msgspec.json.decode(result.detail, type=Detail) for result in summary.results]


async def add(
    tx: Transaction, tournament_id: str, summary: Summary, *, round: int = 0, scored: bool = False
) -> None:
    sides = details(summary)
    await tx.execute(
        """
        INSERT INTO meetings
            (match_id, tournament_id, round, account_ids, touchdowns, scored, ending)
        VALUES (%(match)s, %(id)s, %(round)s, %(accounts)s, %(touchdowns)s, %(scored)s, %(ending)s)
        """,
        {
            "match": summary.match_id,
            "id": tournament_id,
            "round": round,
            "accounts": [seat.account_id for seat in summary.seats],
            "touchdowns": [side.score for side in sides],
            "scored": scored,
            "ending": sides[0].ending,
        },
    )


async def opponents(
    db: Queries, tournament_id: str, account_ids: Sequence[str]
) -> dict[str, list[str]]:
    """Whom each has met, in order."""
    met: dict[str, list[str]] = {each: [] for each in account_ids}
    for ((one, other),) in await db.rows(
        """
        SELECT account_ids FROM meetings
        WHERE tournament_id = %(id)s AND account_ids && %(accounts)s::text[] ORDER BY number
        """,
        {"id": tournament_id, "accounts": list(account_ids)},
    ):
        met.get(one, []).append(other)
        met.get(other, []).append(one)
    return met


async def page(db: Queries, tournament_id: str, request: paging.Asked) -> pb.ListMeetingsResponse:
    rows = await _newest(db, tournament_id, [], request.page_token, paging.size(request) + 1)
    shown, next_token = paging.cut(rows, paging.size(request), "number")
    return pb.ListMeetingsResponse(meetings=map(_describe, shown), next_page_token=next_token)


async def of_player(
    db: Queries, tournament_id: str, account_id: str, most: int
) -> list[pb.Meeting]:
    return [_describe(row) for row in await _newest(db, tournament_id, [account_id], "", most)]


async def _newest(
    db: Queries, tournament_id: str, with_accounts: list[str], token: str, most: int
) -> list[Row]:
    return await db.rows(
        """
        SELECT meetings.*, (
            SELECT json_object_agg(account_id, name) FROM entrants
            WHERE tournament_id = %(id)s AND account_id = ANY (account_ids)
        ) AS names
        FROM meetings
        WHERE tournament_id = %(id)s AND account_ids @> %(with)s::text[] AND number < %(before)s
        ORDER BY number DESC LIMIT %(most)s
        """,
        {"id": tournament_id, "with": with_accounts, "before": paging.before(token), "most": most},
    )


def _describe(row: Row) -> pb.Meeting:
    sides = [
        pb.Contender(account_id=each, name=row.names[each], touchdowns=touchdowns)
        for each, touchdowns in zip(row.account_ids, row.touchdowns, strict=True)
    ]
    return pb.Meeting(
        match_id=row.match_id, sides=sides, round=row.round, scored=row.scored, ending=row.ending
    )
