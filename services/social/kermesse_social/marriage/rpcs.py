from dataclasses import dataclass

from kermesse.social.v1 import marriage_pb2 as pb
from kermesse_core import paging, texts
from kermesse_core.rpc.context import Context
from kermesse_social.marriage import marriages, proposals
from kermesse_social.moderation import in_force
from kermesse_social.town import Town


@dataclass(frozen=True)
class TempleRpcs:
    town: Town

    async def GetHearth(self, _: pb.GetHearthRequest, context: Context) -> pb.Hearth:
        return await marriages.hearth(self.town, context.caller.account_id)

    async def Propose(self, request: pb.ProposeRequest, context: Context) -> pb.Hearth:
        await proposals.propose(self.town, context.caller.account_id, request.account_id)
        return await marriages.hearth(self.town, context.caller.account_id)

    async def DropProposal(self, request: pb.DropProposalRequest, context: Context) -> pb.Hearth:
        async with self.town.db.transaction() as tx:
            await proposals.drop(self.town, tx, context.caller.account_id, request.account_id)
        return await marriages.hearth(self.town, context.caller.account_id)

    async def Wed(self, request: pb.WedRequest, context: Context) -> pb.Hearth:
        await proposals.accept(self.town, context.caller.account_id, request.account_id)
        return await marriages.hearth(self.town, context.caller.account_id)

    async def Divorce(self, request: pb.DivorceRequest, context: Context) -> pb.Marriage:
        spouse, reason = context.caller.account_id, texts.tidy(request.reason, "reason")
        await in_force.require_voice(self.town.db, spouse, self.town.now())
        return await marriages.divorce(self.town, spouse, request.marriage_id, reason)

    async def ListMarriages(
        self, request: pb.ListMarriagesRequest, _: Context
    ) -> pb.ListMarriagesResponse:
        size = request.page_size or paging.SIZE
        return await marriages.history(self.town, size, request.page_token)

    async def EditDivorce(self, request: pb.EditDivorceRequest, context: Context) -> pb.Marriage:
        reason = texts.tidy(request.reason, "reason")
        return await marriages.edit_reason(self.town, context.caller, request.marriage_id, reason)
