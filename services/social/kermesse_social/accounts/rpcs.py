from kermesse.social.v1 import social_pb2 as pb
from kermesse_core.bus import SESSION_NEWS, Bus
from kermesse_core.database import Database
from kermesse_core.rpc.context import Context
from kermesse_social.accounts import profiles, roles, sessions
from kermesse_social.accounts.entrance import Entrance
from kermesse_social.ruleset import Levels


class AccountsRpcs:
    def __init__(self, db: Database, bus: Bus, entrance: Entrance, levels: Levels) -> None:
        self._db = db
        self._bus = bus
        self._entrance = entrance
        self._levels = levels

    async def CreateAccount(self, request: pb.CreateAccountRequest, context: Context) -> pb.Session:
        return await self._entrance.sign_up(request.name, request.password, request.id, context)

    async def CreateSession(self, request: pb.CreateSessionRequest, context: Context) -> pb.Session:
        return await self._entrance.sign_in(request.name, request.password, context)

    async def EndSession(
        self, request: pb.EndSessionRequest, context: Context
    ) -> pb.EndSessionResponse:
        await sessions.end(self._db, context.caller)
        self._bus.tell([context.caller.account_id], SESSION_NEWS)
        return pb.EndSessionResponse()

    async def CheckSessions(
        self, request: pb.CheckSessionsRequest, _: Context
    ) -> pb.CheckSessionsResponse:
        return pb.CheckSessionsResponse(callers=await sessions.callers(self._db, request.digests))

    async def GetMe(self, request: pb.GetMeRequest, context: Context) -> pb.Me:
        return await profiles.own(self._db, context.caller.account_id, self._levels)

    async def GetProfile(self, request: pb.GetProfileRequest, _: Context) -> pb.Profile:
        return await profiles.public(self._db, request.account_id, self._levels)

    async def FindAccount(self, request: pb.FindAccountRequest, _: Context) -> pb.Profile:
        account_id = await profiles.id_of(self._db, request.name)
        return await profiles.public(self._db, account_id, self._levels)

    async def GrantRole(self, request: pb.GrantRoleRequest, _: Context) -> pb.Me:
        account_id = await profiles.id_of(self._db, request.name)
        await roles.grant(self._db, account_id, request.role)
        self._bus.tell([account_id], SESSION_NEWS)
        return await profiles.own(self._db, account_id, self._levels)
