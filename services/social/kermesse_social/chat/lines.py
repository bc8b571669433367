"""Writing lines. A line is stored once, filed in each feed that shows it, and sent once."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from kermesse.social.v1.chat_pb2 import Line
from kermesse_core.bus import EVERYONE, News, place_room
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.rpc import protojson
from kermesse_social import people
from kermesse_social.chat.nations import Nation
from kermesse_social.friends import bonds
from kermesse_social.town import Town

PLACE = "place"
CIRCLE = "circle"
ANNOUNCEMENTS = "announcements"
PRIVATE = "private"
NATION = "nation"


class Draft(NamedTuple):
    kind: str
    author_id: str | None
    target_id: str | None = None
    text: str = ""
    about: str = ""
    request_key: str | None = None


async def in_place(town: Town, tx: Transaction, draft: Draft) -> Line:
    """Where its author is."""
    assert draft.author_id
    place = await place_of(tx, draft.author_id)
    blockers = await bonds.blockers_of(tx, draft.author_id)
    news = News([], "line", place, room=place_room(place), but=blockers)
    return await _write(town, tx, draft, PLACE, [f"{PLACE}:{place}"], news)


async def in_circle(town: Town, tx: Transaction, draft: Draft) -> Line:
    assert draft.author_id
    readers = [draft.author_id, *await bonds.friends_of(tx, draft.author_id)]
    feeds = [f"{CIRCLE}:{reader}" for reader in readers]
    return await _write(town, tx, draft, CIRCLE, feeds, News(readers, "line"))


async def in_private(town: Town, tx: Transaction, draft: Draft) -> Line:
    assert draft.author_id and draft.target_id
    one, other = sorted([draft.author_id, draft.target_id])
    feeds = [f"{PRIVATE}:{one}:{other}", f"{PRIVATE}:{other}:{one}"]
    line = await _write(town, tx, draft, PRIVATE, feeds, News([one, other], "line"))
    await tx.execute(
        """
        INSERT INTO marks (account_id, channel, latest_line)
        VALUES (%(one)s, %(other)s, %(line)s), (%(other)s, %(one)s, %(line)s)
        ON CONFLICT (account_id, channel)
        DO UPDATE SET latest_line = greatest(marks.latest_line, excluded.latest_line)
        """,
        {"one": one, "other": other, "line": line.line_id},
    )
    return line


async def in_nation(town: Town, tx: Transaction, draft: Draft, nation: Nation) -> Line:
    assert draft.author_id
    blockers = await bonds.blockers_of(tx, draft.author_id)
    news = News([member for member in nation.members if member not in blockers], "line")
    draft = draft._replace(about=nation.name)
    return await _write(town, tx, draft, NATION, [feed_of(nation)], news)


def feed_of(nation: Nation) -> str:
    return f"{NATION}:{nation.name}"


async def announce(town: Town, tx: Transaction, draft: Draft) -> Line:
    news = News([], "line", room=EVERYONE)
    return await _write(town, tx, draft, ANNOUNCEMENTS, [ANNOUNCEMENTS], news)


async def written(town: Town, db: Queries, request_key: str) -> Line:
    rows = await db.rows("SELECT * FROM lines WHERE request_key = %(key)s", {"key": request_key})
    return next(iter(await shown(town, db, rows)), Line())


async def place_of(db: Queries, account_id: str) -> str:
    place: str = await db.value(
        "SELECT place FROM residents WHERE account_id = %(id)s", {"id": account_id}
    )
    return place


async def shown(town: Town, db: Queries, rows: Sequence[Row]) -> list[Line]:
    named = await people.load(town, db, [who for r in rows for who in (r.author_id, r.target_id)])
    return [
        Line(
            line_id=row.id,
            kind=row.kind,
            author=named.get(row.author_id),
            target=named.get(row.target_id),
            text=row.text,
            about=row.about,
            at=row.at,
            scope=row.scope,
        )
        for row in rows
    ]


async def _write(
    town: Town, tx: Transaction, draft: Draft, scope: str, feeds: list[str], news: News
) -> Line:
    rows = await tx.rows(
        """
        WITH line AS (
            INSERT INTO lines (request_key, scope, kind, author_id, target_id, text, about, at)
            VALUES (%(request_key)s, %(scope)s, %(kind)s, %(author_id)s, %(target_id)s, %(text)s,
                    %(about)s, %(now)s)
            RETURNING *
        ), filed AS (
            INSERT INTO feeds SELECT unnest(%(feeds)s::text[]), id FROM line
        )
        SELECT * FROM line
        """,
        draft._asdict() | {"scope": scope, "feeds": feeds, "now": town.now()},
    )
    (line,) = await shown(town, tx, rows)
    tx.after_commit(lambda: town.bus.spread(replace(news, body=protojson.dumps(line))))
    return line
