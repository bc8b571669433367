"""What waits for a player, in town and in every game."""

import asyncio
import math

from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.noticeboard_pb2 import AgendaItem
from kermesse.social.v1.fair_pb2 import Agenda
from kermesse_core.instants import DAY
from kermesse_social.chat import invitations
from kermesse_social.chat.reading import MAX_COUNT
from kermesse_social.fair.stalls import MATCHMAKING, Stalls
from kermesse_social.town import Town

MAX_OF_A_KIND = 10
# For how long an achievement or an announcement is news.
RECENT_MS = DAY
_TO_ANSWER = ("friend_request", "proposal", "message", "letter")


async def of(town: Town, stalls: Stalls, caller: Caller) -> Agenda:
    heard, own, invited = await asyncio.gather(
        stalls.agendas(caller.account_id),
        _in_town(town, caller.account_id),
        invitations.open_to(town, stalls, caller),
    )
    in_games = {
        item.id: item for name, each in heard.items() if name != MATCHMAKING for item in each.items
    }
    items = [*in_games.values(), *(item for item in invited if item.id not in in_games), *own]
    for item in heard[MATCHMAKING].items if MATCHMAKING in heard else ():
        if item.kind != "match" or stalls.hosts.get(item.game) not in heard:
            items.append(item)
        # A claim outlasts its match by a moment, so the game's own word goes first.
        elif item.id in in_games:
            in_games[item.id].live = True
    items.sort(key=lambda item: (not item.awaits_you, not item.live, item.until or math.inf))
    return Agenda(items=items, missing=stalls.missing(heard), now=town.now())


async def _in_town(town: Town, account_id: str) -> list[AgendaItem]:
    rows = await town.db.rows(
        """
        (SELECT DISTINCT ON (kind) kind, binding.id, '' AS who, reason AS text, ends_at AS until,
                0::bigint AS count
         FROM accounts, binding(accounts.id, owner_id, %(now)s)
         WHERE accounts.id = %(me)s AND kind <> 'ban' ORDER BY kind, ends_at DESC)
        UNION ALL
        (SELECT 'friend_request', id, name, '', 0, 0 FROM wishes JOIN accounts ON id = asker
         WHERE other = %(me)s AND asker NOT IN (SELECT other FROM wishes WHERE asker = %(me)s)
         ORDER BY name LIMIT %(most)s)
        UNION ALL
        (SELECT 'proposal', id, name, '', 0, 0 FROM proposals JOIN accounts ON id = proposer
         WHERE beloved = %(me)s ORDER BY at DESC LIMIT %(most)s)
        UNION ALL
        (SELECT 'message', channel, name, latest, 0, lines FROM marks
         JOIN accounts ON id = channel, LATERAL (
             SELECT count(*) AS lines, (array_agg(text ORDER BY id DESC))[1] AS latest FROM (
                 SELECT line_id FROM feeds
                 WHERE feed = 'private:' || %(me)s || ':' || channel AND line_id > read_line
                 ORDER BY line_id DESC LIMIT %(counted)s
             ) AS unread JOIN lines ON id = line_id
             WHERE author_id = channel AND kind <> 'invitation'
         ) AS said
         WHERE account_id = %(me)s AND latest_line > read_line AND lines > 0
           AND NOT EXISTS (SELECT FROM shunnings WHERE blocker = %(me)s AND blocked = channel)
         ORDER BY latest_line DESC LIMIT %(most)s)
        UNION ALL
        (SELECT 'letter', unread.id, coalesce(name, ''), subject, 0, count(*) OVER () FROM (
             SELECT id, number, sender_id, subject FROM letters
             WHERE recipient_id = %(me)s AND unread AND in_inbox
             ORDER BY number DESC LIMIT %(counted)s
         ) AS unread LEFT JOIN accounts ON accounts.id = sender_id ORDER BY number DESC LIMIT 1)
        UNION ALL
        (SELECT 'announcement', id::text, '', text, 0, 0 FROM (
             SELECT line_id FROM feeds WHERE feed = 'announcements' ORDER BY line_id DESC LIMIT 1
         ) AS latest JOIN lines ON id = line_id WHERE at > %(since)s)
        UNION ALL
        (SELECT 'achievement', key, '', '', 0, 0 FROM achievements
         WHERE account_id = %(me)s AND earned_at > %(since)s ORDER BY earned_at DESC, key LIMIT 3)
        """,
        {
            "me": account_id,
            "now": town.now(),
            "since": town.now() - RECENT_MS,
            "most": MAX_OF_A_KIND,
            "counted": MAX_COUNT,
        },
    )
    return [AgendaItem(**row._asdict(), awaits_you=row.kind in _TO_ANSWER) for row in rows]
