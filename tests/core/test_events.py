import asyncio

import pytest
from prometheus_client import REGISTRY

from kermesse.core.v1.matches_pb2 import MatchSettled
from tests.core.pair import note, open_pair
from tests.support.problems import refusal
from tests.support.servers import free_port
from tests.support.waiting import eventually


@pytest.fixture
async def pair(servers):
    async with open_pair(servers) as pair:
        yield pair


def consumer(poison=()):
    async def handle(tx, event):
        await note(tx, event.match_id)
        assert event.match_id not in poison

    return lambda process: process.backend.inbox.on("north", MatchSettled, handle)


async def publish(process, *names):
    async with process.backend.db.transaction() as tx:
        for name in names:
            await process.backend.outbox.add(tx, MatchSettled(match_id=name))


async def until_noted(pair, count):
    async def enough():
        notes = await pair.notes("south")
        return notes if len(notes) >= count else None

    return await eventually(enough)


async def test_each_event_takes_effect_once_with_two_replicas_on_each_side(pair):
    producers = [await pair.start("north"), await pair.start("north", grpc_port=free_port())]
    await pair.start("south", consumer())
    await pair.start("south", consumer(), grpc_port=free_port())
    await asyncio.gather(*(publish(producers[n % 2], str(n)) for n in range(300)))
    await until_noted(pair, 300)
    await publish(producers[0], "last")
    assert sorted(await until_noted(pair, 301)) == sorted([*map(str, range(300)), "last"])
    positions = await pair.site.sql("north", "SELECT position FROM events ORDER BY 1")
    assert [row[0] for row in positions] == list(range(1, 302))


async def test_an_event_that_commits_late_is_not_skipped_and_a_rolled_back_one_never_comes(pair):
    north = await pair.start("north")
    await pair.start("south", consumer())
    with pytest.raises(ZeroDivisionError):
        async with north.backend.db.transaction() as tx:
            await north.backend.outbox.add(tx, MatchSettled(match_id="undone"))
            raise ZeroDivisionError
    async with north.backend.db.transaction() as slow:
        await north.backend.outbox.add(slow, MatchSettled(match_id="slow"))
        await publish(north, "quick")
        await until_noted(pair, 1)
    assert await until_noted(pair, 2) == ["quick", "slow"]


async def test_a_consumer_catches_up_on_all_that_came_before_it(pair):
    names = [str(n) for n in range(450)]
    await publish(await pair.start("north"), *names)
    await pair.start("south", consumer())
    assert await until_noted(pair, 450) == names


async def test_events_arrive_while_nats_is_down_and_after_it_is_back(pair, servers):
    north = await pair.start("north")
    south = await pair.start("south", consumer())
    async with servers.down("nats"):
        await publish(north, "during")
        await until_noted(pair, 1)
    await eventually(lambda: north.bus.connected and south.bus.connected)
    await publish(north, "after")
    assert await until_noted(pair, 2) == ["during", "after"]


async def test_a_failing_event_is_parked_blocks_nothing_and_can_be_retried(pair):
    poison = {"bad"}
    north = await pair.start("north")
    await pair.start("south", consumer(poison))
    await publish(north, "first", "bad", "last")
    assert await until_noted(pair, 2) == ["first", "last"]
    [parked] = await pair.parked("south")
    assert (parked.kind, parked.key) == ("event", "north:2")
    with refusal("STILL_FAILING"):
        await pair.retry("south", parked)
    poison.clear()
    await pair.retry("south", parked)
    with refusal("PARKED_NOT_FOUND"):
        await pair.retry("south", parked)
    assert await pair.notes("south") == ["first", "last", "bad"]


async def test_a_consumer_ahead_of_its_producer_raises_an_alert(pair):
    def ahead():
        return REGISTRY.get_sample_value("kermesse_event_consumer_ahead", {"producer": "north"})

    north = await pair.start("north")
    await pair.start("south", consumer())
    await publish(north, "one", "two")
    await until_noted(pair, 2)
    await eventually(lambda: ahead() == 0)
    await pair.site.sql("north", "DELETE FROM events WHERE position = 2")
    await eventually(lambda: ahead() == 1)
