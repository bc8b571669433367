import asyncio

import pytest
from prometheus_client import REGISTRY

from kermesse_core.errors import Unavailable
from kermesse_core.sagas import MAX_FAILURES
from kermesse_core.telemetry import vitals
from tests.core.pair import note, open_pair
from tests.support.servers import free_port
from tests.support.waiting import eventually


@pytest.fixture
async def pair(servers):
    async with open_pair(servers) as pair:
        yield pair


def driver(step):
    async def drive(run):
        await step(run.plan)
        async with run.finish() as tx:
            await note(tx, run.plan)

    async def build(process):
        process.backend.sagas.define("errand", str, drive)

    return build


async def at_once(plan):
    pass


async def start(process, *plans, lane=None):
    async with process.backend.db.transaction() as tx:
        for plan in plans:
            await process.backend.sagas.start(tx, "errand", plan, plan, lane=lane)


async def test_another_replica_finishes_a_saga_whose_driver_died(pair):
    began = asyncio.Event()

    async def hang(plan):
        began.set()
        await asyncio.Future()

    doomed = await pair.start("north", driver(hang))
    await start(doomed, "errand")
    await began.wait()
    await doomed.lifetime.aclose()
    heir = await pair.start("north", driver(at_once))
    assert await heir.backend.sagas.wait("errand", 30)
    assert await pair.notes("north") == ["errand"]


async def test_of_two_drivers_only_one_makes_the_last_writes(pair):
    drivers, go = [], asyncio.Event()

    async def meet(plan):
        drivers.append(asyncio.current_task())
        await go.wait()

    first = await pair.start("north", driver(meet))
    await pair.start("north", driver(meet), grpc_port=free_port())
    await start(first, "errand")

    async def both_drive():
        await pair.site.sql("north", "UPDATE sagas SET due_at = now()")
        return len(drivers) == 2

    await eventually(both_drive)
    go.set()
    await asyncio.gather(*drivers)
    assert await pair.notes("north") == ["errand"]


async def test_a_lane_keeps_its_order_through_an_outage_that_parks_nothing(pair):
    outages = MAX_FAILURES + 1

    async def flaky(plan):
        nonlocal outages
        if plan == "first" and outages:
            outages -= 1
            raise Unavailable("UNAVAILABLE")

    north = await pair.start("north", driver(flaky))
    await start(north, "first", "second", lane="match")
    await start(north, "elsewhere")
    assert await north.backend.sagas.wait("second", 30)
    assert await pair.notes("north") == ["elsewhere", "first", "second"]


async def test_a_saga_that_keeps_failing_is_parked_and_can_be_retried(pair):
    broken = True

    async def step(plan):
        if broken:
            raise ValueError("out of order")

    north = await pair.start("north", driver(step))
    await start(north, "errand")
    [parked] = await eventually(lambda: pair.parked("north"))
    assert (parked.kind, parked.key, parked.error) == (
        "saga",
        "errand",
        "ValueError('out of order')",
    )
    broken = False
    await pair.retry("north", parked)
    assert await north.backend.sagas.wait("errand", 30)
    assert await pair.notes("north") == ["errand"]


async def test_a_saga_behind_a_parked_one_does_not_count_as_stuck(pair, monkeypatch):
    monkeypatch.setattr(vitals, "SECONDS", 0.05)
    north = await pair.start("north", driver(at_once))
    await north.backend.db.execute(
        """
        INSERT INTO sagas (key, kind, lane, plan, traceparent, started_at, due_at) VALUES
            ('parked', 'errand', 'match', '', '', now() - interval '3 hours', 'infinity'),
            ('behind', 'errand', 'match', '', '', now() - interval '2 hours', '-infinity'),
            ('stuck', 'errand', NULL, '', '', now() - interval '1 hour', now() + interval '1 hour')
        """
    )
    age = await eventually(lambda: REGISTRY.get_sample_value("kermesse_saga_age_seconds") // 3600)
    assert (age, REGISTRY.get_sample_value("kermesse_sagas")) == (1, 1)
