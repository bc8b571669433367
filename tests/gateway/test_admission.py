"""A stack whose capacity is set so low that a few tables exceed it."""

import asyncio

import pytest

from kermesse_sdk.filya import FILYA
from tests.support.players import play_out
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def stack(module_stack):
    return await module_stack(env={"KERMESSE_SLOW_MOVE_MS": "1"}).start()


async def test_past_capacity_new_tables_are_turned_away_and_matches_in_play_go_on(crowd):
    newcomer = await crowd.player()
    _, matches = await crowd.table("two")
    mover = matches[matches[0].state.view.turn]
    card = mover.state.legal[0]

    async def turned_away():
        # Repeats of one command queue behind each other, and play nothing.
        async def repeat():
            while not asked.done():
                await mover.send(card, command_id="again")

        asked = asyncio.create_task(newcomer.http.post("/v1/filya/tables", json={"mode": "two"}))
        await asyncio.gather(*(repeat() for _ in range(30)))
        return asked.result() if asked.result().status_code == 429 else None

    answer = await eventually(turned_away)
    assert answer.json()["reason"] == "BUSY" and int(answer.headers["Retry-After"]) >= 1
    await play_out(*matches)
    assert (await newcomer.open_table(FILYA, "two")).state == "waiting"
