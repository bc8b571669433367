"""The `campaign` service: Etherlords, on the shared runtime."""

from functools import partial

from kermesse.campaign.v1 import campaigns_pb2
from kermesse.social.v1.town_pb2 import StandingChanged
from kermesse.social.v1.town_pb2_grpc import PlacesStub
from kermesse_campaign import MIGRATIONS
from kermesse_campaign.etherlords import departures, jobs, lists
from kermesse_campaign.etherlords.game import ETHERLORDS
from kermesse_campaign.etherlords.maps.rpcs import Maps
from kermesse_campaign.etherlords.rpcs import Campaigns
from kermesse_core.matches.hosting import HostSettings, host
from kermesse_core.process import Process
from kermesse_core.service import Service

GAMES = (ETHERLORDS,)


async def build(process: Process[HostSettings]) -> None:
    backend, services = process.backend, campaigns_pb2.DESCRIPTOR.services_by_name
    matches = await host(process, GAMES, workers=[jobs.QUEUE])
    town = PlacesStub(backend.peers.channel("social"))
    backend.rpc.add(services["Campaigns"], Campaigns(matches, town))
    backend.rpc.add(services["Maps"], Maps(matches))
    matches.board.attractions.append(partial(lists.attractions, matches))
    await backend.inbox.on("social", StandingChanged, partial(departures.vacate_seats, matches))


SERVICE = Service("campaign", HostSettings, build, MIGRATIONS)
