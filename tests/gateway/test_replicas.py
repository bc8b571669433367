"""A gateway in the test's own process, before two replicas of a game that it never heard of."""

import asyncio
import json
import time
from contextlib import AsyncExitStack
from typing import Any

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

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
        booth.services = services = {
            "social": f"localhost:{ports['social']}",
            "booth": f"127.0.0.1:{ports['booth']},127.0.0.1:{booth.spare_port}",
        }
        gateway = await booth.start(GATEWAY, services=services)
        booth.retried = []
        client = Client(
            f"http://127.0.0.1:{gateway.settings.http_port}", on_retry=booth.retried.append
        )
        booth.client = await booth.exits.enter_async_context(client)
        session = await client.sign_up("Ann", PASSWORD)
        account_id, booth.token = session.account_id, session.token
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


async def test_a_stopping_gateway_turns_unready_then_hands_its_sockets_on_one_by_one(booth):
    settings = await booth.site.settings(GATEWAY, services=booth.services, drain_seconds=3)
    address, closings = f"127.0.0.1:{settings.http_port}", []

    async def status():
        async with httpx.AsyncClient(trust_env=False, verify=False) as http:
            return (await http.get(f"http://{address}/readyz")).status_code

    async def answers(expected):
        return await status() == expected

    async def bid_until_closed(socket, match_id):
        command = {"type": "bid", "round": 1, "amount": 5}
        answered = 0
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                frame = {"type": "command", "match_id": match_id, "command": command}
                await socket.send(json.dumps(frame | {"id": f"bid-{answered}"}))
                while (kind := json.loads(await socket.recv())["type"]) != "reply":
                    assert kind != "problem"
                answered += 1
        closings.append((closed.value.rcvd.code, time.monotonic()))
        assert (await booth.inputs(match_id)).count("bid") == answered

    async with AsyncExitStack() as gateway:
        await gateway.enter_async_context(running(GATEWAY, settings))
        await eventually(lambda: answers(200))
        headers, bidding = {"Authorization": f"Bearer {booth.token}"}, []
        for match in booth.matches[:4]:
            socket = await connect(f"ws://{address}/v1/stream", additional_headers=headers)
            bidding.append(bid_until_closed(socket, match.match_id))
        stopped_at = time.monotonic()
        await asyncio.gather(gateway.aclose(), eventually(lambda: answers(503)), *bidding)
    assert [code for code, _ in closings] == [1012] * 4
    assert all(at >= stopped_at + 2.99 + n * 3 / 4 for n, (_, at) in enumerate(closings))
