"""What matchmaking knows of a player: only what social says."""

from collections.abc import Sequence

from kermesse.social.v1.friends_pb2 import AreFriendsRequest, CheckReachRequest
from kermesse.social.v1.friends_pb2_grpc import FriendsStub
from kermesse.social.v1.town_pb2 import GetStandingsRequest, Standing
from kermesse.social.v1.town_pb2_grpc import PlacesStub
from kermesse_core.rpc.client import Peers


class Town:
    def __init__(self, peers: Peers) -> None:
        self._places = PlacesStub(peers.channel("social"))
        self._friends = FriendsStub(peers.channel("social"))

    async def standings(self, account_ids: Sequence[str]) -> dict[str, Standing]:
        """An account that social does not know is barred."""
        found = await self._places.GetStandings(GetStandingsRequest(account_ids=account_ids))
        return {each: found.standings.get(each, Standing(barred=True)) for each in account_ids}

    async def standing(self, account_id: str) -> Standing:
        return (await self.standings([account_id]))[account_id]

    async def require_reachable(self, account_id: str, other_id: str) -> None:
        await self._friends.CheckReach(CheckReachRequest(account_id=account_id, other_id=other_id))

    async def are_friends(self, account_id: str, other_id: str) -> bool:
        request = AreFriendsRequest(account_id=account_id, other_id=other_id)
        return (await self._friends.AreFriends(request)).friends
