from collections.abc import Mapping
from dataclasses import dataclass

from kermesse.social.v1 import account_pb2 as pb
from kermesse.social.v1.social_pb2 import Me
from kermesse_core.rpc.context import Context
from kermesse_social.accounts import bots, deletion, names, profiles, sessions
from kermesse_social.accounts.credentials import Credentials, codes_left
from kermesse_social.accounts.export import Export
from kermesse_social.accounts.issuer import Issuer
from kermesse_social.accounts.passwords import Passwords
from kermesse_social.moderation import in_force
from kermesse_social.staff import second_factor
from kermesse_social.town import Town


@dataclass(frozen=True)
class OwnAccountRpcs:
    town: Town
    hasher: Passwords
    credentials: Credentials
    hosts: Mapping[str, str]

    async def ChangeName(self, request: pb.ChangeNameRequest, context: Context) -> Me:
        await second_factor.require_passed(self.town, context.caller)
        caller, name = context.caller, names.parse(request.name)
        await self.hasher.confirm(self.town.db, request.password, context)
        await in_force.require_voice(self.town.db, caller.account_id, self.town.now())
        await profiles.rename(self.town, caller.account_id, name)
        return await profiles.own(self.town, caller.account_id, locked=bool(caller.locked_roles))

    async def ChangePassword(
        self, request: pb.ChangePasswordRequest, context: Context
    ) -> pb.ChangePasswordResponse:
        await second_factor.require_passed(self.town, context.caller)
        await self.credentials.change_password(request, context)
        return pb.ChangePasswordResponse()

    async def MakeRecoveryCodes(
        self, request: pb.MakeRecoveryCodesRequest, context: Context
    ) -> pb.MakeRecoveryCodesResponse:
        await second_factor.require_passed(self.town, context.caller)
        codes = await self.credentials.make_codes(request, context)
        return pb.MakeRecoveryCodesResponse(codes=codes)

    async def RecoverAccount(
        self, request: pb.RecoverAccountRequest, context: Context
    ) -> pb.RecoverAccountResponse:
        await self.credentials.recover(request, context)
        return pb.RecoverAccountResponse()

    async def ListSessions(
        self, _: pb.ListSessionsRequest, context: Context
    ) -> pb.ListSessionsResponse:
        return pb.ListSessionsResponse(
            sessions=await sessions.listed(self.town.db, context.caller),
            recovery_codes=await codes_left(self.town.db, context.caller.account_id),
        )

    async def RevokeSession(
        self, request: pb.RevokeSessionRequest, context: Context
    ) -> pb.ListSessionsResponse:
        await sessions.end(self.town, context.caller.account_id, request.session_id)
        return await self.ListSessions(pb.ListSessionsRequest(), context)

    async def ExportAccount(
        self, request: pb.ExportAccountRequest, context: Context
    ) -> pb.ExportAccountResponse:
        return await Export(self.town.backend, self.hosts, context.caller).page(request.page_token)

    async def DeleteAccount(
        self, request: pb.DeleteAccountRequest, context: Context
    ) -> pb.DeleteAccountResponse:
        await second_factor.require_passed(self.town, context.caller)
        await deletion.delete(self.town, self.hasher, request.password, context)
        return pb.DeleteAccountResponse()


@dataclass(frozen=True)
class BotAccountsRpcs:
    town: Town
    hasher: Passwords
    issuer: Issuer

    async def ListBots(self, _: pb.ListBotsRequest, context: Context) -> pb.ListBotsResponse:
        return await bots.listed(self.town, context.caller.account_id)

    async def CreateBot(self, request: pb.CreateBotRequest, context: Context) -> pb.BotKey:
        return await bots.create(self.town, self.issuer, context.caller.account_id, request)

    async def ReplaceBotKey(self, request: pb.ReplaceBotKeyRequest, context: Context) -> pb.BotKey:
        return await bots.replace_key(self.town, self.issuer, context.caller.account_id, request)

    async def RevokeBotKey(
        self, request: pb.RevokeBotKeyRequest, context: Context
    ) -> pb.ListBotsResponse:
        await bots.revoke_key(self.town, context.caller.account_id, request.account_id)
        return await bots.listed(self.town, context.caller.account_id)

    async def DeleteBot(
        self, request: pb.DeleteBotRequest, context: Context
    ) -> pb.ListBotsResponse:
        await self.hasher.confirm(self.town.db, request.password, context)
        await bots.delete(self.town, context.caller.account_id, request.account_id)
        return await bots.listed(self.town, context.caller.account_id)
