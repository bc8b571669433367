"""The status that social draws from the processes' pulses."""

import msgspec
import pytest

from kermesse_core.telemetry.pulse import Pulse
from kermesse_social.staff.status import Status


class Fair:
    def __init__(self):
        self.now, self.has_nats = 1000.0, True
        self.status = Status(["cards"], lambda: self.has_nats, lambda: self.now)

    async def says(self, name, instance="a", *, started_at=1, is_last=False, **samples):
        samples = {f"kermesse_{key}": value for key, value in {"ready": {"": 1}, **samples}.items()}
        pulse = Pulse(name, instance, "1", started_at, samples, is_last)
        await self.status.hear(msgspec.msgpack.encode(pulse))

    async def read(self):
        await self.status.mark()
        return await self.status.GetStatus(None, None)


@pytest.fixture
def fair():
    return Fair()


async def test_gateways_add_up_and_a_services_replicas_count_once(fair):
    for step in (1, 2):
        fair.now += 5
        for instance in "ab":
            moves = {"OK": 90 * step, "FAILED_PRECONDITION": 5 * step, "UNAVAILABLE": 5 * step}
            await fair.says(
                "gateway",
                instance,
                sockets={"": 7},
                move_seconds_count=moves,
                move_seconds_sum={"": 0.3 * step},
            )
            await fair.says("cards", instance, matches_in_play={"filya": 3}, parked={"": 2})
    status = await fair.read()
    point = status.history[-1]
    assert (point.moves_per_minute, point.failed_moves_per_minute) == (2400, 120)
    assert (point.move_microseconds, point.sockets, status.parked) == (3000, 14, 2)
    assert [(each.name, each.value) for each in point.matches] == [("filya", 3)]


async def test_each_service_shows_the_age_of_its_oldest_saga(fair):
    await fair.says("gateway", saga_age_seconds={"": 0})
    for instance in "ab":
        await fair.says("cards", instance, saga_age_seconds={"": 61.5})
    ages = (await fair.read()).history[-1].saga_age_ms
    assert [(each.name, each.value) for each in ages] == [("cards", 61_500)]


async def test_a_restart_makes_no_negative_rate(fair):
    await fair.says("gateway", move_seconds_count={"OK": 900})
    fair.now += 5
    await fair.says("gateway", started_at=2, move_seconds_count={"OK": 4})
    assert (await fair.read()).history[-1].moves_per_minute == 0


async def test_one_that_dies_is_silent_then_forgotten_and_one_that_stops_is_gone(fair):
    await fair.says("gateway")
    await fair.says("cards-worker")
    assert (await fair.read()).missing == []
    fair.now += 16
    await fair.says("cards-worker", is_last=True)
    await fair.says("cards", job_age_seconds={"cards-worker": 1}, server_reached={"postgres": 0})
    status = await fair.read()
    assert [(p.name, p.state) for p in status.processes] == [
        ("cards", "ready"),
        ("gateway", "silent"),
    ]
    assert (status.missing, status.unreachable) == (["cards-worker", "gateway"], ["postgres"])

    fair.now, fair.has_nats = fair.now + 301, False
    status = await fair.read()
    assert (list(status.processes), status.unreachable) == ([], ["nats"])


async def test_a_worker_is_listed_with_its_ready_replicas_while_its_queue_is_known(fair):
    await fair.says("battle", job_age_seconds={"battle-worker": 0, "simulation-worker": 2.5})
    await fair.says("battle-worker", "a")
    await fair.says("battle-worker", "b")
    await fair.says("battle-worker", "c", ready={"": 0})
    await fair.says("cards-worker")
    workers = (await fair.status.ListWorkers(None, None)).workers
    assert [(each.name, each.replicas, each.job_age_ms) for each in workers] == [
        ("battle-worker", 2, 0),
        ("simulation-worker", 0, 2500),
    ]
    assert (await fair.read()).workers == workers
    fair.now += 16
    assert not (await fair.read()).workers
