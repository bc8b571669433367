"""A match's clock starts before its players are told of it. No outage in between costs a move."""

import asyncio
import time

import httpx
import pytest

from kermesse_cli.chaos.filya import Filya
from kermesse_sdk.filya import FILYA
from tests.support.waiting import eventually

pytestmark = pytest.mark.long

MOVE_SECONDS = 4


@pytest.fixture(scope="module")
async def stack(module_stack):
    return await module_stack(rulesets={"filya": Filya().ruleset(MOVE_SECONDS)}).start()


async def start_a_match_that_nobody_is_told_of(crowd):
    """Matchmaking dies between starting the match and marking its tickets."""
    stack = crowd.stack
    await stack.until_ready()
    players = await crowd.players(2)
    old = stack.pid("matchmaking")
    async with httpx.AsyncClient(trust_env=False) as http:
        await http.put(f"{stack.inner_url('matchmaking')}/crash-points/seat.after_match")
    seated = asyncio.gather(*(player.play(FILYA, "two") for player in players))
    await eventually(lambda: stack.pid("matchmaking") not in (None, old))
    return seated


async def test_no_clock_runs_out_while_matchmaking_is_down(crowd):
    seated = await start_a_match_that_nobody_is_told_of(crowd)
    with crowd.stack.frozen("matchmaking"):
        past_the_clock = time.monotonic() + MOVE_SECONDS + 2
        await eventually(lambda: time.monotonic() > past_the_clock)
        steps = await crowd.stack.sql("cards", "SELECT input FROM match_log")
    await seated
    assert steps
    assert not any(b"expired" in bytes(logged) for (logged,) in steps)


async def test_players_learn_of_a_started_match_while_the_ledger_is_down(crowd):
    seated = await start_a_match_that_nobody_is_told_of(crowd)
    with crowd.stack.frozen("ledger"):
        first, second = await asyncio.wait_for(seated, 45)
    assert first.match_id == second.match_id
