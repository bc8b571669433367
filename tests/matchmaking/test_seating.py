"""Matchmaking in the test's own process, with two replicas, seating the game of Bids."""

import asyncio
import dataclasses
import time

import pytest

from kermesse.ledger.v1 import ledger_pb2
from kermesse.ledger.v1.ledger_pb2_grpc import WalletsStub
from kermesse.matchmaking.v1 import matchmaking_pb2 as pb
from kermesse.matchmaking.v1.matchmaking_pb2_grpc import MatchmakingStub
from kermesse_core.errors import Refused
from kermesse_core.presence import ACCOUNTS
from kermesse_ledger.service import SERVICE as LEDGER
from kermesse_matchmaking.service import SERVICE as MATCHMAKING
from tests.core import bids
from tests.core.booth import open_booth, person
from tests.support.servers import free_port
from tests.support.waiting import eventually


class Hall:
    async def open(self, booth, game=bids.BIDS, **changes):
        self.booth = booth
        await booth.start(LEDGER)
        self.game = await booth.replica(game)
        ports = [free_port(), free_port()]
        self.replicas = [await booth.start(MATCHMAKING, grpc_port=p, **changes) for p in ports]
        addresses = {
            "matchmaking": ",".join(f"127.0.0.1:{port}" for port in ports),
            "ledger": f"127.0.0.1:{booth.site.ports['ledger']}",
        }
        self.peers = booth.site.peers(services=addresses)
        booth.exits.push_async_callback(self.peers.close)
        return self

    def stub(self, who):
        return MatchmakingStub(self.peers.channel("matchmaking", person(who)))

    async def wallet(self, who, top_up=0):
        wallets = WalletsStub(self.peers.channel("ledger", person(who)))
        if top_up:
            await wallets.TopUp(ledger_pb2.TopUpRequest(id="1", currency="silver", amount=top_up))
        wallet = await wallets.GetWallet(ledger_pb2.GetWalletRequest())
        return wallet.balances.silver, wallet.staked.silver

    async def ask(self, who, mode):
        request = pb.CreateTicketRequest(game="bids", mode=mode)
        return await self.stub(who).CreateTicket(request, timeout=30)

    async def until(self, who, state):
        async def reached():
            latest = await self.stub(who).GetLatestTicket(pb.GetLatestTicketRequest())
            return latest.ticket if latest.ticket.state == state else None

        return await eventually(reached)


@pytest.fixture
async def booth(servers):
    async with open_booth(servers) as booth:
        yield booth


async def test_one_pairing_makes_one_match_across_replicas_and_retries(booth):
    hall = await Hall().open(booth)
    people = [f"person{number}" for number in range(20)]
    for who in people:
        await hall.wallet(who, top_up=30)
    await asyncio.gather(*(hall.ask(who, "staked") for who in people * 3))
    tickets = [await hall.until(who, pb.TICKET_STATE_SEATED) for who in people]
    assert len({ticket.match_id for ticket in tickets}) == 10
    assert await booth.sql("SELECT count(*) FROM matches") == [(10,)]
    assert {await hall.wallet(who) for who in people} == {(20, 10)}


@pytest.mark.parametrize("failure", [Refused("NOT_TODAY"), ZeroDivisionError()])
async def test_a_match_that_will_not_start_returns_its_stakes_and_frees_its_players(booth, failure):
    class Unwilling(bids.Bids):
        def start(self, setup, seed, now):
            raise failure

    hall = await Hall().open(booth, dataclasses.replace(bids.BIDS, make=Unwilling))
    for who in ("ann", "bob"):
        await hall.wallet(who, top_up=30)
        await hall.ask(who, "staked")
    for who in ("ann", "bob"):
        assert (await hall.until(who, pb.TICKET_STATE_REFUSED)).refusal == "SEATING_FAILED"
        assert await hall.wallet(who) == (30, 0)
    assert await booth.site.sql("matchmaking", "SELECT FROM claims") == []


async def test_a_ticket_lapses_when_its_owner_leaves_and_not_while_he_stays(booth):
    hall = await Hall().open(booth, ticket_ms=2500)
    presence = hall.replicas[0].presence(ACCOUNTS)
    await hall.wallet("stays", top_up=30)
    await hall.ask("stays", "staked")
    await hall.ask("leaves", "free")
    presence.touch("leaves")

    async def one_has_lapsed():
        presence.touch("stays")
        hall.replicas[0].backend.rpc.gateway_heard_at = time.monotonic()
        return await booth.site.sql(
            "matchmaking", "SELECT account_id FROM tickets WHERE state = 'lapsed'"
        )

    assert await eventually(one_has_lapsed) == [("leaves",)]
    assert (await hall.ask("newcomer", "free")).state == pb.TICKET_STATE_WAITING
    await hall.until("stays", pb.TICKET_STATE_WAITING)
