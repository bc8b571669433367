"""Processes die under a real stack while people play."""

import asyncio

import pytest

from kermesse_sdk.filya import FILYA
from tests.support.players import play_out, silver, to_move
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def stack(module_stack):
    return await module_stack().start()


@pytest.mark.parametrize("name", ["gateway", "postgres", "nats", "redis", "ledger"])
async def test_the_sdk_plays_on_through_a_crash_and_the_deal_is_paid_once(crowd, name):
    players, matches = await crowd.table("two")
    for _ in range(13):
        match, play = await to_move(matches)
        await match.send(play)
    await asyncio.gather(crowd.stack.kill(name), play_out(*matches))
    summary = await players[0].settled(matches[0].match_id)
    assert all(result.in_person for result in summary.results)
    nets = [result.detail["net"] for result in summary.results]
    assert [await silver(player) - 1000 for player in players] == nets


@pytest.mark.parametrize(
    ("name", "verb", "path", "body"),
    [
        ("ledger", "GET", "/v1/wallet", None),
        ("cards", "GET", "/v1/games/filya", None),
        ("matchmaking", "POST", "/v1/filya/tickets", {"mode": "bot"}),
        ("social", "GET", "/v1/me", None),
    ],
)
async def test_a_service_that_is_down_gives_a_503_that_is_safe_to_retry(
    crowd, name, verb, path, body
):
    player = await crowd.player()
    with crowd.stack.frozen(name):
        answer = await player.http.request(verb, path, json=body)
        assert (answer.status_code, answer.json()["reason"]) == (503, "UNAVAILABLE")
        assert answer.headers["Retry-After"] == "1"
        # With one game down, the gateway still serves the others.
        assert (await player.http.get("/readyz")).status_code == (200 if name == "cards" else 503)
        assert (await player.http.get("/healthz")).status_code == 200
    assert await player.request(verb, path, body)
    await crowd.stack.until_ready()
    assert len([match async for match in player.history(FILYA)]) == (name == "matchmaking")


async def test_a_lost_last_push_is_noticed_from_the_heartbeat(crowd):
    _, matches = await crowd.table("two")
    match, play = await to_move(matches)
    other = matches[1 - match.state.view.seat]
    with crowd.stack.frozen("nats"):
        await match.send(play)
        assert (await other.until(lambda state: state.legal)).view.trick == [play.card]


async def test_a_bots_move_waits_for_its_worker_to_come_back(crowd):
    player = await crowd.player()
    match = await player.play(FILYA, "bot")
    await asyncio.gather(crowd.stack.kill("cards-worker"), play_out(match))
    assert (await player.settled(match.match_id)).results[0].in_person


async def test_the_books_hold_and_nothing_is_left_hanging(crowd):
    async def quiet():
        counts = [
            await crowd.stack.sql(service, "SELECT FROM sagas UNION ALL SELECT FROM parked")
            for service in ("cards", "matchmaking", "social")
        ]
        return not any(counts)

    await eventually(quiet)
    verified = await crowd.stack.cli("ledger", "verify")
    assert verified.returncode == 0, verified.stdout
