from contextlib import suppress
from dataclasses import dataclass

from kermesse.social.v1 import chat_pb2 as pb
from kermesse_core import paging, requests, texts
from kermesse_core.errors import Forbidden
from kermesse_core.rpc.context import Context
from kermesse_social.chat import invitations, lines, nations, reading, shouts
from kermesse_social.chat.lines import Draft
from kermesse_social.fair.stalls import Stalls
from kermesse_social.friends import bonds
from kermesse_social.moderation import in_force
from kermesse_social.town import Town


@dataclass(frozen=True)
class ChatRpcs:
    town: Town
    # Each game's service.
    hosts: dict[str, str]
    stalls: Stalls

    async def Say(self, request: pb.SayRequest, context: Context) -> pb.Line:
        town, author, channel = self.town, context.caller.account_id, request.channel
        if channel == lines.ANNOUNCEMENTS:
            raise Forbidden("CHANNEL_READ_ONLY")
        text = texts.tidy(request.text, "text")
        nation = await self._nation(author, channel)
        async with town.db.transaction() as tx:
            key, is_first = await requests.once(tx, author, request)
            if not is_first:
                return await lines.written(town, tx, key)
            await in_force.require_voice(tx, author, town.now())
            draft = Draft("text", author, text=text, request_key=key)
            if nation:
                return await lines.in_nation(town, tx, draft, nation)
            if channel == lines.PLACE:
                return await lines.in_place(town, tx, draft)
            if channel == lines.CIRCLE:
                return await lines.in_circle(town, tx, draft)
            await bonds.require_reachable(tx, author, channel)
            return await lines.in_private(town, tx, draft._replace(target_id=channel))

    async def Invite(self, request: pb.InviteRequest, context: Context) -> pb.Line:
        return await invitations.to_table(self.town, context.caller, request)

    async def InviteToMatch(self, request: pb.InviteToMatchRequest, context: Context) -> pb.Line:
        return await invitations.to_match(self.town, self.stalls, context.caller, request)

    async def Announce(self, request: pb.AnnounceRequest, context: Context) -> pb.Line:
        town, text = self.town, texts.tidy(request.text, "text")
        async with town.db.transaction() as tx:
            key, is_first = await requests.once(tx, context.caller.account_id, request)
            if not is_first:
                return await lines.written(town, tx, key)
            await town.backend.log_staff(tx, context.caller, "announce", "", text=text)
            draft = Draft("announcement", None, text=text, request_key=key)
            return await lines.announce(town, tx, draft)

    async def ListLines(
        self, request: pb.ListLinesRequest, context: Context
    ) -> pb.ListLinesResponse:
        reader, size = context.caller.account_id, request.page_size or paging.SIZE
        nation = await self._nation(reader, request.channel)
        return await reading.page(
            self.town, reader, request.channel, nation, size, request.page_token
        )

    async def ListConversations(
        self, request: pb.ListConversationsRequest, context: Context
    ) -> pb.ListConversationsResponse:
        reader, size = context.caller.account_id, request.page_size or paging.SIZE
        return await reading.conversations(self.town, reader, size, request.page_token)

    async def MarkRead(self, request: pb.MarkReadRequest, context: Context) -> pb.Unread:
        reader = context.caller.account_id
        # A page sends its last mark as it closes the chat of a nation that he has left.
        with suppress(Forbidden):
            nation = await self._nation(reader, request.channel)
            await reading.mark(self.town, reader, request.channel, nation, request.line_id)
        return await reading.unread(self.town, reader)

    async def GetUnread(self, _: pb.GetUnreadRequest, context: Context) -> pb.Unread:
        return await reading.unread(self.town, context.caller.account_id)

    async def ListShouts(self, _: pb.ListShoutsRequest, context: Context) -> pb.ListShoutsResponse:
        offers = await shouts.offers(self.town, context.caller.account_id)
        return pb.ListShoutsResponse(shouts=offers)

    async def SendShout(self, request: pb.SendShoutRequest, context: Context) -> pb.Shout:
        return await shouts.send(
            self.town, self.hosts, context.caller, request.match_id, request.shout
        )

    async def _nation(self, account_id: str, channel: str) -> nations.Nation | None:
        return await nations.of(self.town.backend.peers, self.hosts, account_id, channel)
