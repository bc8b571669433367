"""Stopping a process in good order, and how old the jobs that wait are."""

import asyncio
import os
import subprocess
import sys
import threading
from contextlib import AsyncExitStack

import pytest
from prometheus_client import REGISTRY

from kermesse_bids import game as bids
from kermesse_cli.stack import probes
from kermesse_core.matches import head
from kermesse_core.matches.game import Task
from kermesse_core.matches.worker import work
from kermesse_core.service import Service, running
from kermesse_core.settings import Settings
from kermesse_core.telemetry import vitals
from tests.core.booth import open_booth
from tests.support.servers import SERVICE_KEY, free_port
from tests.support.waiting import eventually


@pytest.fixture
async def booth(servers):
    async with open_booth(servers) as booth:
        yield booth


async def awaiting_its_judge(replica):
    match_id = await replica.create()
    await replica.bid(match_id, "ann", 5)
    await replica.bid(match_id, "bob", 4)
    return match_id


async def test_a_stopping_service_is_unready_at_once_and_serves_on_for_a_while(booth):
    replica = await booth.replica(drain_seconds=3)
    port, match_id = replica.process.settings.inner_port, await replica.create()
    assert await probes.http_ready(port)
    peers = booth.site.peers()
    booth.exits.push_async_callback(peers.close)
    replica.peers, stopping = peers, asyncio.create_task(replica.stop())
    await eventually(lambda: replica.process.draining)
    assert not await probes.http_ready(port)
    await replica.bid(match_id, "ann", 5)
    await stopping


async def test_a_stopping_worker_answers_the_jobs_that_it_holds(booth, monkeypatch):
    monkeypatch.setattr(head, "ASK_AGAIN_MS", 600_000)
    began, may_end = threading.Event(), threading.Event()

    def judge(all):
        began.set()
        may_end.wait(30)
        return bids.judge(all)

    task = Task("judge", bids.JUDGE.payload, judge)
    service = Service(bids.WORKER, Settings, lambda process: work(process, [task]))
    replica = await booth.replica()
    async with AsyncExitStack() as worker:
        settings = await booth.site.settings(service)
        process = await worker.enter_async_context(running(service, settings))
        await eventually(lambda: process.bus.connected and replica.process.bus.connected)
        await process.bus.flush()
        matches = [await awaiting_its_judge(replica) for _ in range(3)]
        await replica.process.bus.send_the_rest()
        await eventually(began.is_set)
        stopping = asyncio.create_task(worker.aclose())
        await eventually(lambda: process.draining)
        may_end.set()
        await stopping
    for match_id in matches:
        await replica.until_round(match_id, 2)


async def test_a_job_ages_until_a_worker_that_knows_its_task_answers(booth, monkeypatch):
    monkeypatch.setattr(vitals, "SECONDS", 0.05)

    def gauge(name):
        return REGISTRY.get_sample_value(name, {"worker": bids.WORKER})

    await booth.worker(Task("of an older release", int, abs))
    replica = await booth.replica()
    await eventually(lambda: gauge("kermesse_job_age_seconds") == 0)
    match_id = await awaiting_its_judge(replica)
    # Asking again, after 2 seconds, does not make it young.
    await eventually(lambda: gauge("kermesse_job_age_seconds") > 3.2)
    assert gauge("kermesse_jobs_waiting") == 1
    assert await booth.sql("SELECT FROM job_failures") == []

    await booth.worker()
    await replica.until_round(match_id, 2)
    await eventually(lambda: gauge("kermesse_job_age_seconds") == 0)


STOPPED_IN_IMPORTS = """
from kermesse_cli.stack import serve
serve.import_module = lambda _: signal.raise_signal(signal.SIGTERM)
serve.serve("cards-worker")
"""
STOPPED_IN_A_DEAF_LIBRARY = """
from kermesse_core import service, settings
async def build(process):
    signal.raise_signal(signal.SIGTERM)
    with contextlib.suppress(asyncio.CancelledError):
        await asyncio.Future()
service.run(service.Service("deaf", settings.Settings, build))
"""


@pytest.mark.parametrize("script", [STOPPED_IN_IMPORTS, STOPPED_IN_A_DEAF_LIBRARY])
def test_a_process_that_is_stopped_as_it_starts_exits_with_0(servers, script):
    env = os.environ | {
        "KERMESSE_SERVICE_KEYS": SERVICE_KEY,
        "KERMESSE_NATS_URL": servers.urls.nats,
        "KERMESSE_INNER_PORT": str(free_port()),
    }
    argv = [sys.executable, "-c", f"import asyncio, contextlib, signal{script}"]
    assert subprocess.run(argv, env=env, timeout=30).returncode == 0
