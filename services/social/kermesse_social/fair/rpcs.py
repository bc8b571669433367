import asyncio
import time

from kermesse.social.v1 import fair_pb2 as pb
from kermesse_core.rpc.context import Context
from kermesse_social.fair import agenda, history
from kermesse_social.fair.stalls import Stalls
from kermesse_social.places.online import Online
from kermesse_social.town import Town

PROGRAMME_SECONDS = 2


class FairRpcs:
    def __init__(self, town: Town, stalls: Stalls, online: Online) -> None:
        self._town = town
        self._stalls = stalls
        self._online = online
        # Anyone may ask, so however many do, the other services are asked once in a while.
        self._asking = asyncio.Lock()
        self._fresh_until = 0.0
        self._programme = pb.Programme()

    async def GetAgenda(self, _: pb.GetAgendaRequest, context: Context) -> pb.Agenda:
        return await agenda.of(self._town, self._stalls, context.caller)

    async def ListHistory(self, request: pb.ListHistoryRequest, context: Context) -> pb.History:
        return await history.page(self._stalls, context.caller, request)

    async def GetProgramme(self, _request: pb.GetProgrammeRequest, _: Context) -> pb.Programme:
        async with self._asking:
            if time.monotonic() > self._fresh_until:
                heard = await self._stalls.attractions()
                self._programme = pb.Programme(
                    attractions=[each for answer in heard.values() for each in answer.attractions],
                    people=sum((await self._online.counts()).values()),
                    missing=self._stalls.missing(heard),
                )
                self._fresh_until = time.monotonic() + PROGRAMME_SECONDS
        self._programme.now = self._town.now()
        return self._programme
