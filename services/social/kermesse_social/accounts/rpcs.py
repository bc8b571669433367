from dataclasses import dataclass

from kermesse.social.v1 import social_pb2 as pb
from kermesse_core.rpc.context import Context
from kermesse_core.rpc.methods import is_guest
from kermesse_social.accounts import guests, profiles, sessions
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

    async def CreateGuest(self, request: pb.CreateGuestRequest, _: Context) -> pb.Session:
        return await guests.admit(self.town.db, request.name)

    async def EndSession(self, _: pb.EndSessionRequest, context: Context) -> pb.EndSessionResponse:
        if is_guest(context.caller):
            await guests.leave(self.town.db, context.caller.account_id)
        await sessions.end(self.town, context.caller.account_id, context.caller.session_id)
        return pb.EndSessionResponse()

    async def CheckSessions(
        self, request: pb.CheckSessionsRequest, _: Context
    ) -> pb.CheckSessionsResponse:
        found = await sessions.callers(self.town, request.digests, second_factor=self.second_factor)
        self.online.heard(caller.account_id for caller in found.values())
        if others := [digest for digest in request.digests if digest not in found]:
            found |= await guests.callers(self.town.db, others)
        return pb.CheckSessionsResponse(callers=found)

    async def GetMe(self, _: pb.GetMeRequest, context: Context) -> pb.Me:
        caller = context.caller
        if is_guest(caller):
            return pb.Me(account_id=caller.account_id, name=caller.name, roles=caller.roles)
        return await profiles.own(self.town, caller.account_id, locked=bool(caller.locked_roles))

    async def GrantRole(self, request: pb.GrantRoleRequest, context: Context) -> pb.Me:
        account_id = await profiles.id_of(self.town.db, request.name)
        await roles.grant(self.town, context.caller, account_id, request.role)
        return await profiles.own(self.town, account_id)

    async def RevokeRole(self, request: pb.RevokeRoleRequest, context: Context) -> pb.Me:
        account_id = await profiles.id_of(self.town.db, request.name)
        await roles.revoke(self.town, context.caller, account_id, request.role)
        return await profiles.own(self.town, account_id)
