"""Who shares a nation's chat. The campaign is asked each time, as heroes change hands."""

from collections.abc import Mapping
from typing import NamedTuple

from kermesse.campaign.v1.campaigns_pb2 import GetFellowsRequest
from kermesse.campaign.v1.campaigns_pb2_grpc import CampaignsStub
from kermesse_core.errors import NotFound
from kermesse_core.rpc.client import Peers

GAME = "etherlords"


class Nation(NamedTuple):
    # The campaign's id, a slash and the nation.
    name: str
    members: list[str]


async def of(
    peers: Peers, hosts: Mapping[str, str], account_id: str, channel: str
) -> Nation | None:
    """His own, or a refusal. None when the channel is no campaign's."""
    if not channel.startswith(f"{GAME}-"):
        return None
    if GAME not in hosts:
        raise NotFound("MATCH_NOT_FOUND")
    asked = GetFellowsRequest(match_id=channel, account_id=account_id)
    fellows = await CampaignsStub(peers.channel(hosts[GAME])).GetFellows(asked)
    return Nation(f"{channel}/{fellows.nation}", list(fellows.account_ids))
