from kermesse.social.v1 import social_pb2 as pb
from kermesse_core.bus import SESSION_NEWS
from kermesse_core.rpc.context import Context
from kermesse_social.accounts import profiles, roles, sessions
from kermesse_social.accounts.entrance import Entrance
from kermesse_social.places.online import Online
from kermesse_social.town import Town


class AccountsRpcs:
    def __init__(self, town: Town, entrance: Entrance, online: Online) -> None:
        self._town = town
        self._db = town.db
        self._bus = town.bus
        self._entrance = entrance
        self._online = online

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
        callers = await sessions.callers(self._db, request.digests)
        self._online.heard(caller.account_id for caller in callers.values())
        return pb.CheckSessionsResponse(callers=callers)

    async def GetMe(self, request: pb.GetMeRequest, context: Context) -> pb.Me:
        return await profiles.own(self._db, context.caller.account_id, self._town.rules.levels)

    async def GrantRole(self, request: pb.GrantRoleRequest, _: Context) -> pb.Me:
        account_id = await profiles.id_of(self._db, request.name)
        await roles.grant(self._db, account_id, request.role)
        self._bus.tell([account_id], SESSION_NEWS)
        return await profiles.own(self._db, account_id, self._town.rules.levels)
