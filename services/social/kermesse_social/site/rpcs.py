from dataclasses import dataclass

from kermesse.social.v1 import social_pb2 as pb
from kermesse_core.errors import Forbidden
from kermesse_core.rpc.context import Context
from kermesse_core.settings import Settings
from kermesse_social.accounts.welcome import Welcome
from kermesse_social.site import clock, demo_bots
from kermesse_social.town import Town


@dataclass(frozen=True)
class SiteRpcs:
    town: Town
    welcome: Welcome
    settings: Settings

    async def GetSite(self, request: pb.GetSiteRequest, _: Context) -> pb.GetSiteResponse:
        return self._site()

    async def MoveClock(self, request: pb.MoveClockRequest, context: Context) -> pb.GetSiteResponse:
        await clock.move(
            self.town.backend, context.caller.account_id, request.id, request.advance_ms
        )
        return self._site()

    async def AdmitDemoBot(
        self, request: pb.AdmitDemoBotRequest, _: Context
    ) -> pb.AdmitDemoBotResponse:
        if not self.settings.demo:
            raise Forbidden("DEMO_ONLY")
        return await demo_bots.admit(self.town, self.welcome, request.name)

    def _site(self) -> pb.GetSiteResponse:
        return pb.GetSiteResponse(
            test_mode=self.settings.test_mode,
            demo=self.settings.demo,
            now=self.town.backend.clock.now(),
        )
