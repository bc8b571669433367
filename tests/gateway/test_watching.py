"""What a socket that watches a match is sure to get, whatever happens around it."""

import asyncio

import pytest

from kermesse.core.v1.matches_pb2 import GetMatchRequest
from kermesse_core.errors import Unavailable
from kermesse_gateway.links.services import Services
from kermesse_gateway.service import SERVICE as GATEWAY
from kermesse_gateway.sockets import hub
from kermesse_social.service import SERVICE as SOCIAL
from tests.core.booth import open_booth
from tests.support.players import PASSWORD, Crowd
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def booth(servers):
    async with open_booth(servers) as booth:
        await booth.start(SOCIAL)
        booth.one = await booth.replica()
        services = {name: f"127.0.0.1:{booth.site.ports[name]}" for name in ("social", "booth")}
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(hub, "HEARTBEAT_SECONDS", 0.1)
            gateway = await booth.start(GATEWAY, services=services)
        booth.url = f"http://127.0.0.1:{gateway.settings.http_port}"
        booth.crowd = Crowd(booth, booth.exits)
        booth.ann = await (await booth.crowd.client()).sign_up("Ann", PASSWORD)
        await eventually(lambda: gateway.bus.connected)
        yield booth


async def test_a_move_made_just_after_the_view_is_fetched_is_pushed(booth, monkeypatch):
    match_id = await booth.one.create(players=[booth.ann.account_id, "bob"])
    call = Services.call

    async def then_a_move(services, method, request, *more, **named):
        answer = await call(services, method, request, *more, **named)
        if isinstance(request, GetMatchRequest):
            await booth.one.bid(match_id, "bob", 3)
            await booth.one.process.bus.send_the_rest()
        return answer

    monkeypatch.setattr(Services, "call", then_a_move)
    socket = await booth.crowd.socket(booth.ann.token)
    shown = (await socket.ask(type="watch", match_id=match_id))["match"]["seq"]
    async with asyncio.timeout(10):
        pushed = [frame for frame in socket.frames if frame["type"] == "push"]
        [push] = pushed or [await socket.next("push")]
    assert push["seq"] == shown + 1


async def test_closing_a_tab_leaves_the_other_its_presence_and_news(booth):
    ann = booth.ann.account_id
    match_id = await booth.one.create(players=[ann, "bob"])
    old, new = [await booth.crowd.socket(booth.ann.token) for _ in range(2)]
    for tab in (old, new):
        await tab.ask(type="watch", match_id=match_id)
    await old.connection.close()
    seq = (await booth.one.bid(match_id, "bob", 3)).seq
    async with asyncio.timeout(10):
        # A heartbeat has the seq only from the call that tells the game who is there.
        while (await new.next("heartbeat"))["seqs"].get(match_id) != seq:
            pass
        booth.one.process.bus.tell([ann], "wallet")
        assert (await new.next("news"))["topic"] == "wallet"


async def test_a_first_watch_that_fails_late_does_not_undo_a_second(booth, monkeypatch):
    match_id = await booth.one.create(players=[booth.ann.account_id, "bob"])
    other = await booth.one.create(players=[booth.ann.account_id, "bob"])
    call, faults, gives_up = Services.call, [Unavailable("UNAVAILABLE")], asyncio.Event()

    async def first_hangs(services, method, request, *more, **named):
        if isinstance(request, GetMatchRequest) and faults:
            fault = faults.pop()
            await gives_up.wait()
            raise fault
        return await call(services, method, request, *more, **named)

    monkeypatch.setattr(Services, "call", first_hangs)
    socket = await booth.crowd.socket(booth.ann.token)
    async with asyncio.timeout(10):
        for ref, watched in enumerate((match_id, match_id, other)):
            await socket.send(type="watch", ref=ref, match_id=watched)
        while (await socket.next("reply"))["ref"] != 2:
            pass
        gives_up.set()
        while {frame.get("ref") for frame in socket.frames} < {None, 0, 1, 2}:
            await socket.next("reply", "problem")
        seq = (await booth.one.bid(match_id, "bob", 3)).seq
        assert (await socket.next("push"))["seq"] == seq
