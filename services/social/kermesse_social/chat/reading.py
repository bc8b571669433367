"""History, conversations and unread counts. Each reads a bounded range of an index."""

from kermesse.social.v1 import chat_pb2 as pb
from kermesse_core import paging
from kermesse_core.database import Queries
from kermesse_social import people
from kermesse_social.chat import lines
from kermesse_social.chat.lines import ANNOUNCEMENTS, CIRCLE, PLACE, PRIVATE
from kermesse_social.chat.nations import Nation
from kermesse_social.town import Town

MAX_COUNT = 100


async def page(
    town: Town, reader: str, channel: str, nation: Nation | None, size: int, token: str
) -> pb.ListLinesResponse:
    rows = await town.db.rows(
        """
        SELECT line.* FROM unnest(%(feeds)s::text[]) AS wanted, LATERAL (
            SELECT line.* FROM feeds, LATERAL (
                SELECT * FROM lines WHERE id = line_id AND NOT EXISTS (
                    SELECT FROM shunnings WHERE blocker = %(reader)s AND blocked = author_id
                ) LIMIT 1
            ) AS line
            WHERE feed = wanted AND line_id < %(before)s ORDER BY line_id DESC LIMIT %(size)s + 1
        ) AS line
        ORDER BY id DESC LIMIT %(size)s + 1
        """,
        {
            "feeds": [lines.feed_of(nation)] if nation else await _feeds(town.db, reader, channel),
            "reader": reader,
            "before": paging.before(token),
            "size": size,
        },
    )
    found, next_token = paging.cut(rows, size, "id")
    shown = await lines.shown(town, town.db, found)
    read_line = await town.db.value(
        "SELECT read_line FROM marks WHERE account_id = %(reader)s AND channel = %(channel)s",
        {"reader": reader, "channel": channel},
    )
    return pb.ListLinesResponse(lines=shown, next_page_token=next_token, read_line=read_line)


async def conversations(
    town: Town, reader: str, size: int, token: str
) -> pb.ListConversationsResponse:
    rows = await town.db.rows(
        """
        SELECT lines.*, channel, unread_lines(%(reader)s, 'private:' || %(reader)s || ':'
                                              || channel, read_line, %(most)s) AS unread
        FROM (
            SELECT * FROM marks
            WHERE account_id = %(reader)s AND latest_line < %(before)s AND NOT EXISTS (
                SELECT FROM shunnings WHERE blocker = %(reader)s AND blocked = channel
            )
            ORDER BY latest_line DESC LIMIT %(size)s + 1
        ) AS mark JOIN lines ON id = latest_line
        ORDER BY id DESC
        """,
        {"reader": reader, "before": paging.before(token), "size": size, "most": MAX_COUNT},
    )
    found, next_token = paging.cut(rows, size, "id")
    others = await people.load(town, town.db, [row.channel for row in found])
    listed = [
        pb.Conversation(other=others[row.channel], latest=line, unread=row.unread)
        for row, line in zip(found, await lines.shown(town, town.db, found), strict=True)
    ]
    return pb.ListConversationsResponse(conversations=listed, next_page_token=next_token)


async def mark(town: Town, reader: str, channel: str, nation: Nation | None, line_id: int) -> None:
    # A conversation gets its row with its first line, and no mark runs ahead of the lines.
    await town.db.execute(
        """
        INSERT INTO marks (account_id, channel, read_line)
        SELECT %(reader)s, %(channel)s, least(%(line)s, (SELECT coalesce(max(id), 0) FROM lines))
        WHERE %(channel)s IN ('place', 'circle') OR %(is_nation)s
           OR EXISTS (SELECT FROM marks WHERE account_id = %(reader)s AND channel = %(channel)s)
        ON CONFLICT (account_id, channel)
        DO UPDATE SET read_line = greatest(marks.read_line, excluded.read_line)
        """,
        {"reader": reader, "channel": channel, "line": line_id, "is_nation": bool(nation)},
    )


async def unread(town: Town, reader: str) -> pb.Unread:
    (counts,) = await town.db.rows(
        """
        WITH me AS (
            SELECT place, greatest(came_at_line, (SELECT read_line FROM marks
                WHERE account_id = %(me)s AND channel = 'place')) AS place_read,
                coalesce((SELECT read_line FROM marks
                          WHERE account_id = %(me)s AND channel = 'circle'), 0) AS circle_read
            FROM residents WHERE account_id = %(me)s
        )
        SELECT unread_lines(%(me)s, 'place:' || place, place_read, %(most)s)
                   + unread_lines(%(me)s, 'announcements', place_read, %(most)s) AS place,
               unread_lines(%(me)s, 'circle:' || %(me)s, circle_read, %(most)s) AS circle,
               (SELECT sum(unread_lines(%(me)s, 'private:' || %(me)s || ':' || channel,
                                        read_line, %(most)s))
                FROM (SELECT * FROM marks WHERE account_id = %(me)s AND latest_line > read_line
                      ORDER BY latest_line DESC LIMIT %(most)s) AS open) AS private,
               (SELECT count(*) FROM (
                    SELECT FROM letters WHERE recipient_id = %(me)s AND unread AND in_inbox
                    LIMIT %(most)s) AS waiting) AS mail,
               (SELECT count(*) FROM wishes WHERE other = %(me)s AND asker NOT IN (
                    SELECT other FROM wishes WHERE asker = %(me)s)) AS friend_requests,
               (SELECT count(*) FROM proposals WHERE beloved = %(me)s) AS proposals
        FROM me
        """,
        {"me": reader, "most": MAX_COUNT},
    )
    return pb.Unread(**{name: min(n or 0, MAX_COUNT) for name, n in counts._asdict().items()})


async def _feeds(db: Queries, reader: str, channel: str) -> list[str]:
    if channel == PLACE:
        return [f"{PLACE}:{await lines.place_of(db, reader)}", ANNOUNCEMENTS]
    if channel == ANNOUNCEMENTS:
        return [ANNOUNCEMENTS]
    return [f"{CIRCLE}:{reader}" if channel == CIRCLE else f"{PRIVATE}:{reader}:{channel}"]
