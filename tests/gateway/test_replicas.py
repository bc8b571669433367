"""A gateway in the test's own process, before two replicas of a game that it never heard of."""

import asyncio
from typing import Any

import httpx
import pytest

from kermesse_core.service import running
from kermesse_gateway.http import server
from kermesse_gateway.http.api import Api
from kermesse_gateway.links import replicas
from kermesse_gateway.service import SERVICE as GATEWAY
from kermesse_sdk import Client, Game
from kermesse_social.service import SERVICE as SOCIAL
from tests.core.booth import open_booth
from tests.support.players import PASSWORD
from tests.support.servers import free_port
from tests.support.waiting import eventually

BIDS = Game("bids", Any, Any, Any)


@pytest.fixture
async def booth(servers):
    async with open_booth(servers) as booth:
        await booth.start(SOCIAL)
        booth.one = await booth.replica()
        booth.spare_port = free_port()
        ports = booth.site.ports
        services = {
            "social": f"localhost:{ports['social']}",
            "booth": f"127.0.0.1:{ports['booth']},127.0.0.1:{booth.spare_port}",
        }
        gateway = await booth.start(GATEWAY, services=services)
        booth.retried = []
        client = Client(
            f"http://127.0.0.1:{gateway.settings.http_port}", on_retry=booth.retried.append
        )
        booth.client = await booth.exits.enter_async_context(client)
        account_id = (await client.sign_up("Ann", PASSWORD)).account_id
        made = [await booth.one.create(players=[account_id, "bob"]) for _ in range(16)]
        booth.matches = [await client.watch(BIDS, match_id) for match_id in made]
        booth.retried.clear()
        yield booth


async def bid_everywhere(booth):
    bid = {"type": "bid", "round": 1, "amount": 5}
    await asyncio.gather(*(match.send(bid) for match in booth.matches))


async def test_a_new_replica_soon_gets_its_share_and_a_stopping_one_shows_no_error(booth):
    second = await booth.replica(grpc_port=booth.spare_port)
    rounds = 0

    async def play_until(condition):
        async def play():
            nonlocal rounds
            rounds += 1
            await bid_everywhere(booth)
            return condition()

        await eventually(play)

    await play_until(lambda: second.matches.store._cache)
    assert len(second.matches.store._cache) < len(booth.matches)
    stopping = asyncio.create_task(booth.one.stop())
    await play_until(stopping.done)
    await play_until(lambda: True)
    assert booth.retried == []
    for match in booth.matches:
        assert (await booth.inputs(match.match_id)).count("bid") == rounds


async def test_a_stream_is_replaced_before_its_maximum_age_with_no_call_lost(booth, monkeypatch):
    monkeypatch.setattr(replicas, "STREAM_SECONDS", 0.1)
    streams = set()

    async def play():
        await bid_everywhere(booth)
        streams.update(booth.one.process.backend.rpc._streams)
        return len(streams) > 3

    await eventually(play)
    assert booth.retried == []
    assert len(booth.one.process.backend.rpc._streams) <= 3


async def test_a_request_that_outlasts_a_stopping_gateway_is_told_to_retry(servers, monkeypatch):
    monkeypatch.setattr(server, "_DRAIN_SECONDS", 0.05)
    arrived = asyncio.Event()

    async def never(*_):
        arrived.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(Api, "serve", never)
    settings = await servers.installation().settings(GATEWAY)
    async with httpx.AsyncClient(trust_env=False) as http:
        async with running(GATEWAY, settings):
            asked = asyncio.create_task(http.get(f"http://127.0.0.1:{settings.http_port}/v1/site"))
            await arrived.wait()
        answer = await asked
    assert (answer.status_code, answer.json()["reason"]) == (503, "UNAVAILABLE")
