"""Social and the ledger, running in the test's own process."""

import hashlib
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

import pytest

from kermesse.ledger.v1 import ledger_pb2
from kermesse.ledger.v1.ledger_pb2_grpc import WalletsStub
from kermesse.social.v1 import social_pb2 as pb
from kermesse.social.v1.social_pb2_grpc import AccountsStub, SiteStub
from kermesse_core.errors import Problem
from kermesse_core.service import running
from kermesse_ledger.service import SERVICE as LEDGER
from kermesse_social.service import SERVICE as SOCIAL

PASSWORD = "correct horse"
# Generous, because hashing gives way to whatever else the machine is doing.
SECONDS = 60


class Town:
    def __init__(self, site, exits):
        self.site = site
        self.peers = site.peers()
        self._exits = exits
        exits.push_async_callback(self.peers.close)

    async def start(self, service, **changes):
        settings = await self.site.settings(service, **changes)
        return await self._exits.enter_async_context(running(service, settings))

    def accounts(self, caller=None):
        return AccountsStub(self.peers.channel("social", caller))

    def clock(self, caller=None):
        return SiteStub(self.peers.channel("social", caller))

    async def sign_up(self, name, password=PASSWORD, id=""):
        request = pb.CreateAccountRequest(name=name, password=password, id=id)
        return await self.accounts().CreateAccount(request, timeout=SECONDS)

    async def sign_in(self, name, password=PASSWORD):
        request = pb.CreateSessionRequest(name=name, password=password)
        return await self.accounts().CreateSession(request, timeout=SECONDS)

    async def caller(self, session):
        """Who the gateway would take the token for, or None."""
        digest = hashlib.sha256(session.token.encode()).hexdigest()
        answer = await self.accounts().CheckSessions(pb.CheckSessionsRequest(digests=[digest]))
        return answer.callers.get(digest)

    async def me(self, session):
        return await self.accounts(await self.caller(session)).GetMe(pb.GetMeRequest())

    async def statement(self, session):
        wallets = WalletsStub(self.peers.channel("ledger", await self.caller(session)))
        statement = await wallets.GetStatement(ledger_pb2.GetStatementRequest())
        return [(line.kind, line.reason, line.currency, line.amount) for line in statement.lines]

    async def sql(self, query, params=None):
        return await self.site.sql("social", query, params)


@asynccontextmanager
async def open_town(servers, *, ledger=True, **changes):
    async with AsyncExitStack() as exits:
        town = Town(servers.installation(), exits)
        if ledger:
            await town.start(LEDGER)
        town.social = await town.start(SOCIAL, **changes)
        yield town


@contextmanager
def refused(reason, **params):
    with pytest.raises(Problem) as caught:
        yield
    assert (caught.value.reason, caught.value.params) == (reason, params)
