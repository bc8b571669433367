from dataclasses import dataclass

from kermesse.social.v1 import social_pb2 as pb
from kermesse_core.rpc.context import Context
from kermesse_social.accounts import profiles, sessions
from kermesse_social.accounts.entrance import Entrance
from kermesse_social.places.online import Online
from kermesse_social.staff import roles
from kermesse_social.town import Town


@dataclass(frozen=True)
class AccountsRpcs:
    town: Town
    entrance: Entrance
    online: Online
    second_factor: bool

    async def CreateAccount(self, request: pb.CreateAccountRequest, context: Context) -> pb.Session:
        return await self.entrance.sign_up(request, context)

    async def CreateSession(self, request: pb.CreateSessionRequest, context: Context) -> pb.Session:
        return await self.entrance.sign_in(request, context)

    async def EndSession(self, _: pb.EndSessionRequest, context: Context) -> pb.EndSessionResponse:
        await sessions.end(self.town, context.caller.account_id, context.caller.session_id)
        return pb.EndSessionResponse()

    async def CheckSessions(
        self, request: pb.CheckSessionsRequest, _: Context
    ) -> pb.CheckSessionsResponse:
        found = await sessions.callers(self.town, request.digests, second_factor=self.second_factor)
        self.online.heard(caller.account_id for caller in found.values())
        return pb.CheckSessionsResponse(callers=found)

    async def GetMe(self, _: pb.GetMeRequest, context: Context) -> pb.Me:
        caller = context.caller
        return await profiles.own(self.town, caller.account_id, locked=bool(caller.locked_roles))

    async def GrantRole(self, request: pb.GrantRoleRequest, context: Context) -> pb.Me:
        account_id = await profiles.id_of(self.town.db, request.name)
        await roles.grant(self.town, context.caller, account_id, request.role)
        return await profiles.own(self.town, account_id)

    async def RevokeRole(self, request: pb.RevokeRoleRequest, context: Context) -> pb.Me:
        account_id = await profiles.id_of(self.town.db, request.name)
        await roles.revoke(self.town, context.caller, account_id, request.role)
        return await profiles.own(self.town, account_id)
