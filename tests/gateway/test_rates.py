"""A stack as people run it, without test mode and with its default limits."""

import asyncio

import pytest

from kermesse_sdk.filya import FILYA
from tests.gateway.halves import answer_to_half_a_body
from tests.support.players import PASSWORD, play_out
from tests.support.problems import refusal


@pytest.fixture(scope="module")
async def stack(module_stack):
    env = {"KERMESSE_TRUSTED_PROXIES": '["127.0.0.1"]'}
    return await module_stack(test_mode=False, env=env).start()


async def test_a_classroom_of_forty_behind_one_address_signs_up_and_plays_unhindered(crowd):
    retried = []
    pupils = await asyncio.gather(*(crowd.player(on_retry=retried.append) for _ in range(40)))
    await asyncio.gather(*(pupil.sign_in(pupil.name, PASSWORD) for pupil in pupils))
    matches = await asyncio.gather(*(pupil.play(FILYA, "four") for pupil in pupils))
    await play_out(*matches)
    assert len({match.match_id for match in matches}) == 10
    assert [error for error in retried if getattr(error, "status", 0) == 429] == []


async def test_guessing_a_password_is_slowed_for_that_address_alone_even_without_redis(crowd):
    http = await crowd.http()

    async def guess(name, forwarded):
        body = {"name": name, "password": "a wrong guess"}
        return await http.post("/v1/sessions", json=body, headers={"X-Forwarded-For": forwarded})

    async def is_slowed(name):
        # Only the hop that our own proxy added is believed.
        spellings = [name, name.upper(), name.replace(" ", "  "), name.replace("W", "\uff37")] * 3
        answers = [await guess(spellings[n], f"192.0.2.{n}, 198.51.100.1") for n in range(11)]
        assert [answer.status_code for answer in answers] == [401] * 10 + [429]
        assert 1 <= int(answers[-1].headers["Retry-After"]) <= 60
        assert (await guess(name, "198.51.100.2")).status_code == 401

    await is_slowed("With Redis")
    with crowd.stack.frozen("redis"):
        await is_slowed("Without")


async def test_a_socket_that_floods_is_refused_and_then_closed(crowd):
    socket = await crowd.socket((await crowd.player()).token)
    for _ in range(300):
        await socket.send(type="nothing")
    assert await socket.close_code() == 4429
    reasons = {frame["problem"]["reason"] for frame in socket.frames if "problem" in frame}
    assert reasons == {"UNKNOWN_FRAME", "RATE_LIMITED"}


async def test_test_modes_routes_are_closed(crowd):
    admin = await crowd.staff("admin")
    with refusal("TEST_MODE_ONLY"):
        await admin.top_up("silver", 1)
    with refusal("TEST_MODE_ONLY"):
        await admin.request("POST", "/v1/test/clock", {"id": "1", "advance_ms": 1})
    with refusal("TEST_MODE_ONLY"):
        await admin.request("GET", "/v1/test/workers")
    assert "Test mode:" not in (await admin.http.get("/docs")).text


async def test_lines_and_letters_have_rates(crowd):
    one, other = await crowd.players(2)
    letter = {"account_id": other.account_id, "subject": "Again", "text": "And again"}
    for path, body in (("/v1/chats/circle/lines", {"text": "Again"}), ("/v1/letters", letter)):
        answers = await asyncio.gather(*(one.http.post(path, json=body) for _ in range(11)))
        assert sorted(answer.status_code for answer in answers) == [200] * 10 + [429]


async def test_setting_up_has_a_rate_which_a_large_body_meets_before_it_is_read(crowd):
    one, other = await crowd.players(2)
    checks, drawings = "/v1/etherlords/map-checks", "/v1/etherlords/map-drawings"
    for _ in range(100):
        assert (await one.http.post(checks, content=b"{")).json()["reason"] == "MALFORMED_JSON"
    large, small = await asyncio.gather(
        answer_to_half_a_body(one, checks, b"{"), one.http.post(drawings)
    )
    for refused in (large, small.json()):
        assert (refused["reason"], refused["params"]["limit"]) == ("RATE_LIMITED", "100/10 minutes")
    assert (await one.http.get("/v1/etherlords/campaigns")).is_success
    assert (await other.http.post(drawings)).is_success
