"""Drawing, checking and exporting maps. The largest take a thread, so that play goes on."""

import asyncio
import secrets
from dataclasses import dataclass

import msgspec

from kermesse.campaign.v1 import campaigns_pb2 as pb
from kermesse_campaign.etherlords import asked
from kermesse_campaign.etherlords.maps import files
from kermesse_campaign.etherlords.rules import fairness, fog, generation, world
from kermesse_campaign.etherlords.rules.chart import Chart
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_core.errors import Forbidden
from kermesse_core.matches.rpcs import Matches
from kermesse_core.matches.runtime import SEED_BYTES
from kermesse_core.rpc.context import Context


@dataclass(frozen=True)
class Maps:
    matches: Matches

    async def DrawMap(self, request: pb.DrawMapRequest, _: Context) -> pb.Map:
        settings, seed = (
            asked.settings(self.matches, request.settings),
            secrets.token_bytes(SEED_BYTES),
        )
        chart = await asyncio.to_thread(generation.generate, settings, seed)
        return await asyncio.to_thread(_shown, chart, settings, request.format)

    async def CheckMap(self, request: pb.CheckMapRequest, _: Context) -> pb.Map:
        settings = asked.settings(self.matches, request.settings)
        chart = await asyncio.to_thread(files.read, request.map_file)
        return await asyncio.to_thread(_shown, chart, settings, request.format)

    async def ExportMap(self, request: pb.ExportMapRequest, context: Context) -> pb.Map:
        head = await self.matches.store.latest(request.match_id)
        campaign, viewer = asked.seen_by(head, context.caller.account_id)
        if not viewer.sees_all:
            raise Forbidden("MAP_HIDDEN")
        return await asyncio.to_thread(_shown, campaign.chart, campaign.settings, request.format)


def _shown(chart: Chart, settings: Settings, form: str) -> pb.Map:
    homes, faults = fairness.survey(chart, settings.fair_steps)
    return pb.Map(
        width=chart.torus.width,
        height=chart.torus.height,
        file=files.written(chart, form or "lines"),
        territories=msgspec.json.encode(fog.every_territory(chart, world.at_the_start(chart))),
        survey=pb.Survey(
            faults=faults,
            radius=settings.fair_steps,
            homes=[pb.Surroundings(**home._asdict()) for home in homes],
        ),
    )
