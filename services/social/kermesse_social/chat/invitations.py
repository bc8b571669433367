"""Invitations to a table or to a match that gathers players. Each is a private line."""

from collections.abc import Awaitable

from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.noticeboard_pb2 import AgendaItem, ListAgendaItemsRequest
from kermesse.matchmaking.v1.matchmaking_pb2 import GetTableRequest
from kermesse.matchmaking.v1.matchmaking_pb2_grpc import MatchmakingStub
from kermesse.social.v1 import chat_pb2 as pb
from kermesse_core import requests
from kermesse_core.database import Row
from kermesse_core.errors import NotFound
from kermesse_core.instants import DAY
from kermesse_core.matches.naming import game_of
from kermesse_social.chat import lines
from kermesse_social.chat.lines import Draft
from kermesse_social.chat.reading import MAX_COUNT
from kermesse_social.fair.stalls import MATCHMAKING, PATIENCE_SECONDS, Stalls, answered
from kermesse_social.friends import bonds
from kermesse_social.town import Town

# Each costs a question to the service that keeps its table or match.
MAX_LISTED = 5
LISTED_FOR_MS = 7 * DAY


async def to_table(town: Town, caller: Caller, request: pb.InviteRequest) -> pb.Line:
    tables = MatchmakingStub(town.backend.peers.channel(MATCHMAKING, caller))
    table = await tables.GetTable(GetTableRequest(table_id=request.table_id))
    return await _send(town, caller.account_id, request, f"{table.game}/{table.table_id}")


async def to_match(
    town: Town, stalls: Stalls, caller: Caller, request: pb.InviteToMatchRequest
) -> pb.Line:
    match = await _gathering(stalls, caller.account_id, request.match_id)
    if match is None:
        raise NotFound("MATCH_NOT_FOUND")
    return await _send(town, caller.account_id, request, f"{match.game}/{match.id}")


async def open_to(town: Town, stalls: Stalls, caller: Caller) -> list[AgendaItem]:
    """Those that he has not read, and could still take up."""
    rows = await town.db.rows(
        """
        SELECT about, channel AS inviter, name FROM marks
        JOIN accounts ON accounts.id = channel, LATERAL (
            SELECT line_id FROM feeds
            WHERE feed = 'private:' || %(me)s || ':' || channel AND line_id > read_line
            ORDER BY line_id DESC LIMIT %(counted)s
        ) AS unread JOIN lines ON lines.id = line_id
        WHERE account_id = %(me)s AND latest_line > read_line
          AND kind = 'invitation' AND author_id = channel AND at > %(since)s
          AND NOT EXISTS (SELECT FROM shunnings WHERE blocker = %(me)s AND blocked = channel)
        ORDER BY line_id DESC LIMIT %(most)s
        """,
        {
            "me": caller.account_id,
            "since": town.now() - LISTED_FOR_MS,
            "counted": MAX_COUNT,
            "most": MAX_LISTED,
        },
    )
    latest = {row.about: row for row in reversed(rows)}
    asked: dict[str, Awaitable[AgendaItem | None]] = {
        about: _if_open(stalls, caller, row) for about, row in latest.items()
    }
    return [item for item in (await answered(asked)).values() if item]


async def _if_open(stalls: Stalls, caller: Caller, row: Row) -> AgendaItem | None:
    game, _, place = row.about.partition("/")
    item = AgendaItem(kind="table_invitation", id=place, game=game, who=row.name, awaits_you=True)
    if place.startswith(f"{game}-"):
        if match := await _gathering(stalls, row.inviter, place):
            item.kind, item.text = "match_invitation", match.text
        return item if match else None
    tables = MatchmakingStub(stalls.peers.channel(MATCHMAKING, caller))
    try:
        table = await tables.GetTable(GetTableRequest(table_id=place), timeout=PATIENCE_SECONDS)
    except NotFound:
        return None
    seated = [seat.account_id for seat in table.seats]
    has_room = any(seated) and not all(seated) and not table.match_id
    return item if has_room and caller.account_id not in seated else None


async def _gathering(stalls: Stalls, account_id: str, match_id: str) -> AgendaItem | None:
    """The match, if he is in it and it still gathers players."""
    if (host := stalls.hosts.get(game_of(match_id))) is None:
        return None
    request = ListAgendaItemsRequest(account_id=account_id)
    his = await stalls.board(host).ListAgendaItems(request, timeout=PATIENCE_SECONDS)
    return next(
        (each for each in his.items if (each.kind, each.id) == ("gathering", match_id)), None
    )


async def _send(
    town: Town, author: str, request: pb.InviteRequest | pb.InviteToMatchRequest, about: str
) -> pb.Line:
    async with town.db.transaction() as tx:
        key, is_first = await requests.once(tx, author, request)
        if not is_first:
            return await lines.written(town, tx, key)
        await bonds.require_reachable(tx, author, request.account_id)
        draft = Draft("invitation", author, request.account_id, about=about, request_key=key)
        return await lines.in_private(town, tx, draft)
