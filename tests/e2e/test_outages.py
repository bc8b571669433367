"""Processes die under a real stack while people play."""

import asyncio
import os
import signal

import pytest

from kermesse_core import crashpoints
from kermesse_sdk.etherlords.commands import CallOff
from kermesse_sdk.etherlords.records import Report
from kermesse_sdk.etherlords.views import Resources
from kermesse_sdk.filya import FILYA
from tests.e2e.lords import HEROES, NATIONS, convene, letters, rest
from tests.social.town.folk import MINUTE, mayor_of
from tests.support.players import play_out, silver, to_move
from tests.support.waiting import eventually

# With no bots, the last order closes the turn in its own step. Two share the Chaots.
FIVE_COMMANDS = [HEROES[:2], HEROES[2:4], HEROES[4:8], HEROES[8:12], HEROES[12:]]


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
        ("campaign", "GET", "/v1/etherlords/campaigns", None),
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
        is_a_game = name in ("cards", "campaign")
        assert (await player.http.get("/readyz")).status_code == (200 if is_a_game else 503)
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


async def has_played_one_turn(council):
    """One set of reports, one production of a home's P400 S12, and one letter for each player."""
    view = await council.at(2)
    assert await council.reported() == [(1, nation) for nation in NATIONS]
    assert {hero.purse for hero in view.heroes} == {Resources(100, 3, 0)}
    assert view.scores == dict.fromkeys(NATIONS, 400 + 12 * 20)
    # Letters come in order, so once the second turn's is there no other of the first can follow.
    await asyncio.gather(*map(rest, council.players))
    for player in council.players:

        async def turns_mailed(player=player):
            turns = [letter["turn"] for letter in await letters(player, "report")]
            return 2 in turns and turns

        assert await eventually(turns_mailed) == [1, 2]
    await council.master.match.send(CallOff())


@pytest.mark.parametrize("point", ["step.before_commit", "step.before_push"])
async def test_a_turn_closes_once_though_its_service_dies_while_closing_it(crowd, point):
    stack, council = crowd.stack, await convene(crowd, FIVE_COMMANDS)
    *others, last = council.players
    await asyncio.gather(*map(rest, others))
    armed = await last.http.put(f"{stack.inner_url('campaign')}/crash-points/{point}")
    assert armed.is_success
    await rest(last)
    assert f"campaign exited with status {crashpoints.exit_status(point)}" in stack.output
    await has_played_one_turn(council)


@pytest.mark.parametrize("left_ms", [-1000, 2500])
async def test_a_turn_closes_once_though_its_service_is_down_at_the_deadline(crowd, left_ms):
    """It dies as the deadline has just passed, or with time left, which the players get back."""
    stack, mayor = crowd.stack, await mayor_of(crowd)
    council = await convene(crowd, FIVE_COMMANDS, turn_minutes=10, reminder_percent=0)
    await asyncio.gather(*map(rest, council.players[1:]))
    deadline = council.master.match.state.view.closes_at

    async def is_past_the_deadline():
        return await mayor.now() > deadline

    os.kill(stack.pid("campaign"), signal.SIGSTOP)
    try:
        await mayor.advance_to(deadline - left_ms)
        await eventually(is_past_the_deadline)
        killed_at = await mayor.now()
    finally:
        await stack.kill("campaign")
    turn_two = await council.at(2)
    assert turn_two.closes_at - 10 * MINUTE >= killed_at + left_ms
    late, punctual = (await council.log(Report))[0].heroes[1:3]
    assert (late.outcome, punctual.outcome) == ("idle", "rested")
    await has_played_one_turn(council)


async def test_a_lost_worker_only_delays_a_campaigns_bots(crowd):
    os.kill(crowd.stack.pid("campaign-worker"), signal.SIGSTOP)
    try:
        council = await convene(crowd, [["HC1"]])
        await rest(council.players[0])
        desk = await council.master.request("GET", f"/v1/matches/{council.match_id}")
        assert (desk["view"]["turn"], desk["view"]["waiting"]) == (1, HEROES[1:])
    finally:
        await crowd.stack.kill("campaign-worker")
    await council.at(2)
    own, *bots = (journey for report in await council.log(Report) for journey in report.heroes)
    assert (own.outcome, len(bots)) == ("rested", 15)
    assert all(journey.orders[0].verb == "move" for journey in bots)
    await council.master.match.send(CallOff())


async def test_the_books_hold_and_nothing_is_left_hanging(crowd):
    async def quiet():
        counts = [
            await crowd.stack.sql(service, "SELECT FROM sagas UNION ALL SELECT FROM parked")
            for service in ("cards", "campaign", "matchmaking", "social")
        ]
        return not any(counts)

    await eventually(quiet)
    verified = await crowd.stack.cli("ledger", "verify")
    assert verified.returncode == 0, verified.stdout
