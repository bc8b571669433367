"""A ledger in the test's own process, and entries written briefly."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.options_pb2 import ROLE_PLAYER
from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse.ledger.v1.ledger_pb2_grpc import BooksStub, WalletsStub
from kermesse_core.ids import new_id
from kermesse_core.ledger import escrow, player
from kermesse_core.service import running
from kermesse_ledger.audit import audit
from kermesse_ledger.service import SERVICE
from tests.support.servers import free_port

MINT, BURN = "house:mint", "house:burn"


def posting(account, amount, currency="silver", *, reason="test", debt=False):
    """A bare id is a player's."""
    account = account if ":" in account else player(account)
    return pb.Posting(
        account=account, currency=currency, amount=amount, reason=reason, allow_debt=debt
    )


def entry(*postings, **fields):
    return pb.Entry(**{"key": new_id(), "kind": "transfer", "postings": postings} | fields)


def transfer(payer, payee, amount, currency="silver", *, debt=False, **fields):
    postings = posting(payer, -amount, currency, debt=debt), posting(payee, amount, currency)
    return entry(*postings, **fields)


def stake(match, players, amount=100, currency="silver", **fields):
    return entry(
        *(posting(each, -amount, currency) for each in players),
        posting(escrow(match), amount * len(players), currency),
        **{"kind": "stake", "reference": match, "escrow": pb.ESCROW_ACTION_STAKE} | fields,
    )


def settle(match, held, *postings):
    return entry(
        posting(escrow(match), -held),
        *postings,
        key=f"close:{match}",
        kind="settlement",
        reference=match,
        escrow=pb.ESCROW_ACTION_SETTLE,
    )


def reversal(original):
    return entry(kind="reversal", reverses=original.key)


class Replica:
    def __init__(self, site, settings, peers, db=None):
        self.db = db
        self.site = site
        self.database_url = settings.required("database_url")
        self.peers = peers
        self.books = BooksStub(peers.channel("ledger"))

    async def post_all(self, entries):
        response = await self.books.Post(pb.PostRequest(entries=entries), timeout=30)
        return list(response.decisions)

    async def post(self, one):
        return (await self.post_all([one]))[0]

    async def refusals(self, *entries):
        """Of one call's entries, in order; empty for one that was posted."""
        return [decision.refusal for decision in await self.post_all(entries)]

    async def must_post(self, *entries):
        assert await self.refusals(*entries) == [""] * len(entries)

    async def player(self, silver=0, gold=0):
        account_id = new_id()
        for currency, amount in (("silver", silver), ("gold", gold)):
            if amount > 0:
                top_up = pb.TopUpRequest(id=new_id(), currency=currency, amount=amount)
                await self.wallets(account_id).TopUp(top_up)
            elif amount:
                await self.must_post(transfer(account_id, BURN, -amount, debt=True))
        return account_id

    def wallets(self, account_id, *roles):
        caller = Caller(account_id=account_id, roles=[ROLE_PLAYER, *roles])
        return WalletsStub(self.peers.channel("ledger", caller))

    async def wallet(self, account_id):
        return await self.wallets(account_id).GetWallet(pb.GetWalletRequest())

    async def silver(self, *players):
        return [(await self.wallet(each)).balances.silver for each in players]

    async def statement(self, account_id, **fields):
        return await self.wallets(account_id).GetStatement(pb.GetStatementRequest(**fields))

    async def audit(self):
        return await asyncio.to_thread(audit, self.database_url)


@asynccontextmanager
async def replica(site, **changes):
    async with AsyncExitStack() as stack:
        settings = await site.settings(SERVICE, grpc_port=free_port(), **changes)
        process = await stack.enter_async_context(running(SERVICE, settings))
        peers = site.peers(
            services=settings.services | {"ledger": f"127.0.0.1:{settings.grpc_port}"}
        )
        stack.push_async_callback(peers.close)
        yield Replica(site, settings, peers, process.backend.db)


@pytest.fixture(scope="module", name="ledger")
async def audited_ledger(servers):
    """Shared by a module's tests, whose books must hold at the end."""
    async with replica(servers.installation()) as started:
        yield started
        assert (await started.audit()).faults == []
