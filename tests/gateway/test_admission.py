"""A stack whose capacity is set so low that a few tables exceed it."""

import asyncio

import pytest

from kermesse_core.background import Background
from kermesse_gateway.admission import AT_ONCE, MIN_MOVERS, Admission
from kermesse_sdk.filya import FILYA
from tests.support.players import play_out, to_move
from tests.support.problems import refusal
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def stack(module_stack):
    return await module_stack(env={"KERMESSE_SLOW_MOVE_MS": "1"}).start()


async def test_past_capacity_new_tables_are_turned_away_and_matches_in_play_go_on(crowd):
    newcomer = await crowd.player()
    tables = [(await crowd.table("four"))[1] for _ in range(MIN_MOVERS // 4)]
    played = {}
    for matches in tables:
        for _ in matches:
            mover, played[mover] = await to_move(matches)
            await mover.send(played[mover], command_id="again")

    async def turned_away():
        # Repeats of a table's commands queue behind each other, and play nothing.
        async def repeat(mover, card):
            while not asked.done():
                await mover.send(card, command_id="again")

        asked = asyncio.create_task(newcomer.http.post("/v1/filya/tables", json={"mode": "two"}))
        await asyncio.gather(*(repeat(mover, card) for mover, card in played.items()))
        return asked.result() if asked.result().status_code == 429 else None

    answer = await eventually(turned_away)
    assert answer.json()["reason"] == "BUSY" and int(answer.headers["Retry-After"]) >= 1
    await play_out(*tables[0])
    assert (await newcomer.open_table(FILYA, "two")).state == "waiting"


async def test_one_player_who_floods_shuts_nobody_out():
    admission = Admission(200, Background())

    async def asks_after(movers):
        for mover in movers:
            admission.move_took(mover, 5)
        await admission._judge()
        async with admission.new_work():
            return True

    assert await asks_after(["flooder"] * 1000)
    with refusal("BUSY"):
        await asks_after(map(str, range(MIN_MOVERS)))
    async with admission.new_work(joins=True):
        pass


async def test_those_who_join_a_table_go_first_and_one_who_hangs_up_keeps_no_slot():
    admission, entered, leave = Admission(200, Background()), [], asyncio.Semaphore(0)

    async def ask(name, joins=False):
        async with admission.new_work(joins=joins):
            entered.append(name)
            await leave.acquire()

    names = [*range(AT_ONCE), "opener", "impatient", "joiner"]
    asking = {name: asyncio.create_task(ask(name, name in names[-2:])) for name in names}
    await eventually(lambda: len(entered) == AT_ONCE)
    # He hangs up just as a slot is passed to him.
    leave.release()
    asking["impatient"].cancel()
    await eventually(lambda: len(entered) > AT_ONCE)
    leave.release(), leave.release()
    await eventually(lambda: "opener" in entered)
    assert entered[AT_ONCE:] == ["joiner", "opener"]
    for task in asking.values():
        task.cancel()
    await asyncio.wait(asking.values())
    assert admission._free == AT_ONCE
