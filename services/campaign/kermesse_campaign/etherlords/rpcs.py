"""Creating, joining and reading campaigns. Playing goes through the `Matches` service."""

import asyncio
from dataclasses import dataclass
from typing import TYPE_CHECKING

import msgspec

from kermesse.campaign.v1 import campaigns_pb2 as pb
from kermesse.core.v1 import matches_pb2
from kermesse.social.v1.town_pb2 import GetStandingsRequest, Standing
from kermesse_campaign.etherlords import asked, chronicle, lists
from kermesse_campaign.etherlords.game import ETHERLORDS, MODE, Terms
from kermesse_campaign.etherlords.maps import files
from kermesse_campaign.etherlords.rules import generation, ordering, roster
from kermesse_campaign.etherlords.rules.state import Master
from kermesse_core import requests, sanctions, texts
from kermesse_core.errors import Forbidden, Invalid, Refused
from kermesse_core.matches.game import Seat, Setup
from kermesse_core.matches.rpcs import Matches
from kermesse_core.rpc.context import Context

if TYPE_CHECKING:
    from kermesse.social.v1.town_pb2_grpc import PlacesAsyncStub

# That one game master runs at a time.
MAX_CAMPAIGNS = 20


@dataclass(frozen=True)
class Campaigns:
    matches: Matches
    town: "PlacesAsyncStub"

    async def CreateCampaign(
        self, request: pb.CreateCampaignRequest, context: Context
    ) -> pb.Campaign:
        matches, account_id = self.matches, context.caller.account_id
        name, heroes = texts.tidy(request.name, "name"), roster.picked(request.heroes)
        # One that begins at once gathers nobody who would read its name.
        if not request.begin and name != context.caller.name:
            sanctions.require_voice(context.caller.muted_until)
        settings = asked.settings(matches, request.settings)
        has_map = request.HasField("map_file")
        if heroes and has_map:
            raise Invalid("PLAYING_MASTER_BRINGS_NO_MAP")
        chart = await asyncio.to_thread(files.read, request.map_file) if has_map else None
        if chart is None:
            # Before the request's id is remembered.
            generation.require_room(settings)
        player = msgspec.convert(await self._seat(account_id), Seat, from_attributes=True)

        async with matches.db.transaction() as tx:
            key, is_first = await requests.once(tx, account_id, request)
            query = "SELECT count(*) FROM matches WHERE host_id = %(me)s AND finished_at IS NULL"
            if is_first and await tx.value(query, {"me": account_id}) >= MAX_CAMPAIGNS:
                raise Refused("TOO_MANY_CAMPAIGNS", max=MAX_CAMPAIGNS)
        match_id, seats = f"{ETHERLORDS.name}-{key}", (player,) if heroes else ()
        master = Master(account_id, player.name, 0 if heroes else None)
        terms = Terms(name, master, settings, (heroes,) if heroes else (), chart, request.begin)
        setup = Setup(MODE.name, seats, terms=msgspec.json.encode(terms), match_id=match_id)
        edition = matches.catalog.current(ETHERLORDS.name)
        await matches.runtime.start(match_id, edition, setup, account_id)
        if request.listed and not request.begin:
            await lists.advertise(matches, match_id)
        return lists.summary(await matches.store.latest(match_id), account_id)

    async def ListOpenCampaigns(
        self, _: pb.ListOpenCampaignsRequest, context: Context
    ) -> pb.ListOpenCampaignsResponse:
        found = await lists.open_ones(self.matches, context.caller.account_id)
        return pb.ListOpenCampaignsResponse(campaigns=found)

    async def ListCampaigns(
        self, request: pb.ListCampaignsRequest, context: Context
    ) -> pb.ListCampaignsResponse:
        return await lists.own(self.matches, context.caller.account_id, request)

    async def JoinCampaign(self, request: pb.JoinCampaignRequest, context: Context) -> pb.Campaign:
        account_id, heroes = context.caller.account_id, roster.picked(request.heroes)
        joining = matches_pb2.JoinMatchRequest(
            match_id=request.match_id,
            player=await self._seat(account_id),
            terms=msgspec.json.encode(heroes),
        )
        await self.matches.JoinMatch(joining, context)
        return lists.summary(await self.matches.store.latest(request.match_id), account_id)

    async def ReadOrders(
        self, request: pb.ReadOrdersRequest, context: Context
    ) -> pb.ReadOrdersResponse:
        head = await self.matches.store.latest(request.match_id)
        campaign, viewer = asked.seen_by(head, context.caller.account_id)
        orders, skipped = ordering.read(campaign, viewer, request.text, mail=request.mail)
        return pb.ReadOrdersResponse(
            orders=[pb.ReadOrder(line=each.line, order=str(each.order)) for each in orders],
            skipped=[pb.SkippedLine(**each._asdict()) for each in skipped],
        )

    async def GetChronicle(self, request: pb.GetChronicleRequest, context: Context) -> pb.Chronicle:
        account_id = context.caller.account_id
        return await chronicle.page(self.matches, request.match_id, account_id, request.after)

    async def GetFellows(self, request: pb.GetFellowsRequest, _: Context) -> pb.Fellows:
        head = await self.matches.store.latest(request.match_id)
        campaign, viewer = asked.seen_by(head, request.account_id)
        if viewer.nation is None:
            raise Forbidden("NO_NATION")
        accounts = [campaign.members[seat].account_id for seat in campaign.seats_of(viewer.nation)]
        return pb.Fellows(nation=viewer.nation, account_ids=accounts)

    async def _seat(self, account_id: str) -> matches_pb2.Seat:
        found = await self.town.GetStandings(GetStandingsRequest(account_ids=[account_id]))
        standing = found.standings.get(account_id, Standing(barred=True))
        if refusal := sanctions.entry_refusal(standing):
            raise refusal
        return standing.seat
