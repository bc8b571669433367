from dataclasses import dataclass

from kermesse.social.v1 import friends_pb2 as pb
from kermesse_core.rpc.context import Context
from kermesse_social import people
from kermesse_social.fair.stalls import Stalls
from kermesse_social.friends import bonds
from kermesse_social.marriage import proposals
from kermesse_social.town import Town


@dataclass(frozen=True)
class FriendsRpcs:
    town: Town
    stalls: Stalls

    async def GetCircle(self, _: pb.GetCircleRequest, context: Context) -> pb.Circle:
        circle = await self._circle(context)
        games = await self.stalls.games_of([f.account_id for f in circle.friends if f.online])
        for friend in circle.friends:
            friend.playing = games.get(friend.account_id, "")
        return circle

    async def Befriend(self, request: pb.BefriendRequest, context: Context) -> pb.Circle:
        await bonds.befriend(self.town, context.caller.account_id, request.account_id)
        return await self._circle(context)

    async def Unfriend(self, request: pb.UnfriendRequest, context: Context) -> pb.Circle:
        async with self.town.db.transaction() as tx:
            await bonds.unfriend(self.town, tx, context.caller.account_id, request.account_id)
        return await self._circle(context)

    async def Block(self, request: pb.BlockRequest, context: Context) -> pb.Circle:
        async with self.town.db.transaction() as tx:
            await bonds.block(self.town, tx, context.caller.account_id, request.account_id)
            await proposals.drop(self.town, tx, context.caller.account_id, request.account_id)
        return await self._circle(context)

    async def Unblock(self, request: pb.UnblockRequest, context: Context) -> pb.Circle:
        await bonds.unblock(self.town, context.caller.account_id, request.account_id)
        return await self._circle(context)

    async def AreFriends(self, request: pb.AreFriendsRequest, _: Context) -> pb.AreFriendsResponse:
        friends = await bonds.friends_of(self.town.db, request.account_id)
        return pb.AreFriendsResponse(friends=request.other_id in friends)

    async def CheckReach(self, request: pb.CheckReachRequest, _: Context) -> pb.CheckReachResponse:
        await bonds.require_reachable(self.town.db, request.account_id, request.other_id)
        return pb.CheckReachResponse()

    async def _circle(self, context: Context) -> pb.Circle:
        known = await bonds.relations(self.town.db, context.caller.account_id)
        circle = pb.Circle()
        lists = {
            "friend": circle.friends,
            "asking": circle.asking,
            "asked": circle.asked,
            "blocked": circle.blocked,
        }
        for person in await people.by_name(self.town, self.town.db, known):
            lists[known[person.account_id]].append(person)
        return circle
