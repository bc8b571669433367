"""Copies of what a reporter saw. Each looks only where that reporter can look."""

import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.matches_pb2 import GetSummaryRequest
from kermesse.core.v1.matches_pb2_grpc import MatchesStub
from kermesse_core.database import Queries, Row
from kermesse_core.errors import Forbidden, NotFound
from kermesse_core.matches.naming import game_of
from kermesse_core.rpc.client import Peers
from kermesse_social.chat import lines, nations

LINES_BEFORE = 10
LINES_AFTER = 5
# How far back in each feed a report on a player looks for his lines.
_SEARCHED = 200

_LINE = """
    lines.kind, scope, author_id, (SELECT name FROM accounts WHERE id = author_id) AS author_name,
    text, at
"""


class Evidence(NamedTuple):
    accused_id: str
    # The fields of `Exhibit`.
    exhibits: list[dict[str, Any]]


async def of_line(
    db: Queries, peers: Peers, hosts: Mapping[str, str], reporter: str, line_id: str
) -> Evidence | None:
    if not re.fullmatch(r"[1-9][0-9]{0,17}", line_id):
        return None
    values = {"id": int(line_id), "before": LINES_BEFORE, "after": LINES_AFTER}
    line = await db.row("SELECT author_id, scope, about FROM lines WHERE id = %(id)s", values)
    if line is None or line.author_id is None:
        return None
    feeds = await _feeds(db, reporter, line.author_id)
    if line.scope == lines.NATION:
        with suppress(Forbidden):
            nation = await nations.of(peers, hosts, reporter, line.about.partition("/")[0])
            feeds = [lines.feed_of(nation)] if nation else []
    rows = await db.rows(
        f"""
        WITH seen AS (SELECT feed FROM feeds WHERE line_id = %(id)s AND feed = ANY (%(feeds)s))
        SELECT {_LINE}, id = %(id)s AS reported FROM lines WHERE id IN (
            (SELECT line_id FROM feeds WHERE feed = (TABLE seen) AND line_id <= %(id)s
             ORDER BY line_id DESC LIMIT %(before)s + 1)
            UNION ALL
            (SELECT line_id FROM feeds WHERE feed = (TABLE seen) AND line_id > %(id)s
             ORDER BY line_id LIMIT %(after)s)
        ) ORDER BY id
        """,
        values | {"feeds": feeds},
    )
    return _evidence(line.author_id, rows) if rows else None


async def of_letter(db: Queries, reporter: str, letter_id: str) -> Evidence | None:
    """With the letter that it answers."""
    rows = await db.rows(
        """
        SELECT 'letter' AS kind, sender_id AS author_id, name AS author_name, subject, text, at,
               letters.id = %(id)s AS reported
        FROM letters JOIN accounts ON accounts.id = sender_id
        WHERE letters.id IN (%(id)s, (SELECT reply_to FROM letters WHERE id = %(id)s))
          AND (recipient_id = %(me)s AND in_inbox OR sender_id = %(me)s AND in_sent)
        ORDER BY number
        """,
        {"id": letter_id, "me": reporter},
    )
    return _evidence(rows[-1].author_id, rows) if rows and rows[-1].reported else None


async def of_divorce(db: Queries, _: str, marriage_id: str) -> Evidence | None:
    rows = await db.rows(
        """
        SELECT 'divorce' AS kind, ended_by AS author_id, name AS author_name, reason AS text,
               ended_at AS at, true AS reported
        FROM marriages JOIN accounts ON accounts.id = ended_by
        WHERE marriages.id = %(id)s AND ending = 'divorce' AND reason <> ''
        """,
        {"id": marriage_id},
    )
    return _evidence(rows[0].author_id, rows) if rows else None


async def of_player(db: Queries, reporter: str, account_id: str) -> Evidence | None:
    """His name, and his latest lines."""
    player = await db.rows(
        """
        SELECT 'name' AS kind, id AS author_id, name AS author_name, name AS text, true AS reported
        FROM accounts WHERE id = %(id)s AND deleted_at IS NULL
        """,
        {"id": account_id},
    )
    if not player:
        return None
    latest = await db.rows(
        f"""
        SELECT {_LINE} FROM unnest(%(feeds)s::text[]) AS wanted, LATERAL (
            SELECT line_id FROM feeds WHERE feed = wanted ORDER BY line_id DESC LIMIT %(searched)s
        ) AS recent JOIN lines ON id = line_id
        WHERE author_id = %(id)s ORDER BY id DESC LIMIT %(most)s
        """,
        {
            "id": account_id,
            "feeds": await _feeds(db, reporter, account_id),
            "searched": _SEARCHED,
            "most": LINES_BEFORE,
        },
    )
    return _evidence(account_id, [*player, *reversed(latest)])


async def of_deal(
    peers: Peers, hosts: Mapping[str, str], reporter: Caller, match_id: str, accused_id: str
) -> Evidence | None:
    """Who sat there, and no card: staff read the replay, which opens when the deal is over."""
    try:
        if game_of(match_id) not in hosts:
            return None
        host = MatchesStub(peers.channel(hosts[game_of(match_id)], reporter))
        summary = await host.GetSummary(GetSummaryRequest(match_id=match_id))
    except NotFound:
        return None
    seats = [
        {
            "kind": "seat",
            "author_id": seat.account_id,
            "author_name": seat.name,
            "at": summary.started_at,
            "reported": seat.account_id == accused_id,
        }
        for seat in summary.seats
        if seat.account_id
    ]
    return Evidence(accused_id, seats) if any(seat["reported"] for seat in seats) else None


GATHER: dict[str, Callable[[Queries, str, str], Awaitable[Evidence | None]]] = {
    "letter": of_letter,
    "divorce": of_divorce,
    "player": of_player,
}


async def _feeds(db: Queries, reader: str, author: str) -> list[str]:
    """Where the reader can meet the author's lines."""
    return [
        f"{lines.PLACE}:{await lines.place_of(db, reader)}",
        f"{lines.CIRCLE}:{reader}",
        f"{lines.PRIVATE}:{reader}:{author}",
    ]


def _evidence(accused_id: str, rows: list[Row]) -> Evidence:
    return Evidence(accused_id, [row._asdict() for row in rows])
