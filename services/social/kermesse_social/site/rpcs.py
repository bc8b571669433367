from kermesse.social.v1 import social_pb2 as pb
from kermesse_core.backend import Backend
from kermesse_core.rpc.context import Context
from kermesse_social.site import clock


class SiteRpcs:
    def __init__(self, backend: Backend, test_mode: bool) -> None:
        self._backend = backend
        self._test_mode = test_mode

    async def GetSite(self, request: pb.GetSiteRequest, _: Context) -> pb.GetSiteResponse:
        return self._site()

    async def MoveClock(self, request: pb.MoveClockRequest, context: Context) -> pb.GetSiteResponse:
        await clock.move(self._backend, context.caller.account_id, request.id, request.advance_ms)
        return self._site()

    def _site(self) -> pb.GetSiteResponse:
        return pb.GetSiteResponse(test_mode=self._test_mode, now=self._backend.clock.now())
