from dataclasses import dataclass

from kermesse.social.v1 import staff_pb2 as pb
from kermesse.social.v1.social_pb2 import Me
from kermesse_core.rpc.context import Context
from kermesse_social.accounts import profiles
from kermesse_social.accounts.passwords import Passwords
from kermesse_social.staff import log, roles, second_factor
from kermesse_social.town import Town


@dataclass(frozen=True)
class StaffRpcs:
    town: Town
    hasher: Passwords

    async def EnrolSecondFactor(
        self, request: pb.EnrolSecondFactorRequest, context: Context
    ) -> pb.Enrolment:
        await self.hasher.confirm(self.town.db, request.password, context)
        return await second_factor.enrol(self.town, context.caller)

    async def PassSecondFactor(self, request: pb.PassSecondFactorRequest, context: Context) -> Me:
        await second_factor.prove(self.town, context.caller, request.code)
        return await profiles.own(self.town, context.caller.account_id)

    async def ListStaffActs(
        self, request: pb.ListStaffActsRequest, context: Context
    ) -> pb.ListStaffActsResponse:
        return await log.page(self.town, context.caller, request)

    async def ListMembers(self, _: pb.ListMembersRequest, __: Context) -> pb.ListMembersResponse:
        return await roles.members(self.town)

    async def GiveRole(
        self, request: pb.GiveRoleRequest, context: Context
    ) -> pb.ListMembersResponse:
        roles.require_delegable(request.role)
        await roles.grant(self.town, context.caller, request.account_id, request.role)
        return await roles.members(self.town)

    async def TakeRole(
        self, request: pb.TakeRoleRequest, context: Context
    ) -> pb.ListMembersResponse:
        roles.require_delegable(request.role)
        await roles.revoke(self.town, context.caller, request.account_id, request.role)
        return await roles.members(self.town)

    async def ResetSecondFactor(
        self, request: pb.ResetSecondFactorRequest, context: Context
    ) -> pb.ResetSecondFactorResponse:
        account_id = await profiles.id_of(self.town.db, request.name)
        await second_factor.reset(self.town, context.caller, account_id)
        return pb.ResetSecondFactorResponse()

    async def NoteOperatorAct(
        self, request: pb.NoteOperatorActRequest, context: Context
    ) -> pb.NoteOperatorActResponse:
        async with self.town.db.transaction() as tx:
            await self.town.backend.log_staff(tx, context.caller, request.action, request.target)
        return pb.NoteOperatorActResponse()
