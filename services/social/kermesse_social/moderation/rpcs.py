from collections.abc import Mapping
from dataclasses import dataclass

from kermesse.social.v1 import moderation_pb2 as pb
from kermesse_core import paging, requests, texts
from kermesse_core.errors import NotFound
from kermesse_core.rpc.context import Context
from kermesse_social.accounts.entrance import Entrance
from kermesse_social.moderation import appeals, records, reports, sanctions
from kermesse_social.town import Town


@dataclass(frozen=True)
class ConductRpcs:
    town: Town
    entrance: Entrance
    hosts: Mapping[str, str]

    async def FileReport(
        self, request: pb.FileReportRequest, context: Context
    ) -> pb.FileReportResponse:
        await reports.file(self.town, self.hosts, context.caller, request)
        return pb.FileReportResponse()

    async def ListOwnSanctions(
        self, _: pb.ListOwnSanctionsRequest, context: Context
    ) -> pb.OwnSanctions:
        return await records.own(self.town, context.caller.account_id)

    async def FileAppeal(self, request: pb.FileAppealRequest, context: Context) -> pb.OwnSanctions:
        await appeals.file(self.town, context.caller.account_id, request.sanction_id, request.text)
        return await records.own(self.town, context.caller.account_id)

    async def ReadBan(self, request: pb.ReadBanRequest, context: Context) -> pb.OwnSanctions:
        account = await self.entrance.identify(request.name, request.password, context)
        return await records.own(self.town, account.id)

    async def AppealBan(self, request: pb.AppealBanRequest, context: Context) -> pb.OwnSanctions:
        account = await self.entrance.identify(request.name, request.password, context)
        await appeals.file(self.town, account.id, request.sanction_id, request.text)
        return await records.own(self.town, account.id)


@dataclass(frozen=True)
class ModerationRpcs:
    town: Town

    async def ListReports(
        self, request: pb.ListReportsRequest, context: Context
    ) -> pb.ListReportsResponse:
        return await reports.page(self.town, context.caller, request)

    async def DecideReport(self, request: pb.DecideReportRequest, context: Context) -> pb.Report:
        return await reports.decide(self.town, context.caller, request)

    async def GetRecord(self, request: pb.GetRecordRequest, _: Context) -> pb.PlayerRecord:
        return await records.of_player(self.town, request.account_id)

    async def ImposeSanction(
        self, request: pb.ImposeSanctionRequest, context: Context
    ) -> pb.Sanction:
        town, member = self.town, context.caller
        async with town.db.transaction() as tx:
            key, is_first = await requests.once(tx, member.account_id, request)
            if is_first:
                await sanctions.impose(town, tx, member, request.account_id, request.sentence, key)
        return await records.one(town, key)

    async def LiftSanction(self, request: pb.LiftSanctionRequest, context: Context) -> pb.Sanction:
        reason = texts.tidy(request.reason, "reason")
        async with self.town.db.transaction() as tx:
            sanction = await sanctions.hold(tx, request.sanction_id)
            if sanction is None:
                raise NotFound("SANCTION_NOT_FOUND")
            await sanctions.lift(self.town, tx, context.caller, sanction, reason)
        return await records.one(self.town, request.sanction_id)

    async def ListPrisoners(
        self, request: pb.ListPrisonersRequest, _: Context
    ) -> pb.ListPrisonersResponse:
        size = request.page_size or paging.SIZE
        return await records.prisoners(self.town, size, request.page_token)

    async def ReleasePrisoner(
        self, request: pb.ReleasePrisonerRequest, context: Context
    ) -> pb.ReleasePrisonerResponse:
        member, reason = context.caller, texts.tidy(request.reason, "reason")
        async with self.town.db.transaction() as tx:
            if (await requests.once(tx, member.account_id, request)).is_first:
                await sanctions.release(self.town, tx, member, request.account_id, reason)
        return pb.ReleasePrisonerResponse()

    async def ListAppeals(
        self, request: pb.ListAppealsRequest, context: Context
    ) -> pb.ListAppealsResponse:
        return await appeals.page(self.town, context.caller, request)

    async def AnswerAppeal(self, request: pb.AnswerAppealRequest, context: Context) -> pb.Sanction:
        await appeals.answer(self.town, context.caller, request)
        return await records.one(self.town, request.sanction_id)
