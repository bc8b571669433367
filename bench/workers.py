"""Jobs put straight on the queue of one, two and four workers."""

import asyncio
import time
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import cycle
from statistics import median

import httpx
import msgspec
import psutil
from prometheus_client.parser import text_string_to_metric_families

from bench.options import say
from bench.ours import Kermesse
from bench.processes import cpu_seconds
from kermesse_cli.operations.access import settings_of
from kermesse_cli.stack import roster
from kermesse_core.background import Background
from kermesse_core.bus import Bus
from kermesse_core.matches import worker

COUNTS = (1, 2, 4)
JOBS = 3000
IN_FLIGHT = 32


@dataclass(frozen=True)
class Work:
    queue: str
    task: str
    payloads: list[bytes]


def measure(work: Work, rounds: int) -> None:
    with ExitStack() as exits:
        stacks = [exits.enter_context(Kermesse(workers=count).running()) for count in COUNTS]
        first_ms = [1000 * asyncio.run(_ask(stack, work, 1)) for stack in stacks]
        say("a fresh worker's first job", {"longest ms": max(first_ms)})
        cpu: dict[int, list[float]] = {count: [] for count in COUNTS}
        for _ in range(rounds):
            for count, stack in zip(COUNTS, stacks, strict=True):
                cpu[count].append(cpu_ms_a_job(stack, work))
    for count in COUNTS[1:]:
        ratios = [more / one for more, one in zip(cpu[count], cpu[1], strict=True)]
        say(
            f"CPU a job, {count} workers against one",
            {"median": median(ratios), "most": max(ratios)},
        )


def cpu_ms_a_job(stack: Kermesse, work: Work, count: int = JOBS) -> float:
    pids = [pid for pid, name in stack.pids().items() if name == work.queue]
    done, used = _done(stack, work), sum(map(cpu_seconds, pids))
    seconds = asyncio.run(_ask(stack, work, count))
    cpu_ms = 1000 * (sum(map(cpu_seconds, pids)) - used) / count
    shares = [
        100 * (now - before) / count for now, before in zip(_done(stack, work), done, strict=True)
    ]
    figures = {
        "CPU ms a job": cpu_ms,
        "jobs a second": count / seconds,
        "least share %": min(shares),
        "most share %": max(shares),
        "largest RSS MiB": max(psutil.Process(pid).memory_info().rss for pid in pids) / 2**20,
    }
    say(f"{len(pids)} workers", figures)
    return cpu_ms


def _done(stack: Kermesse, work: Work) -> list[float]:
    """By worker, as its own metrics count them."""
    listed = roster.read(stack.folder)
    assert listed
    ports = [replica.inner_port for replica in listed.layout.replicas[work.queue]]
    pages = [httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text for port in ports]
    return [
        sum(
            sample.value
            for family in text_string_to_metric_families(page)
            for sample in family.samples
            if sample.name == "kermesse_job_seconds_count"
        )
        for page in pages
    ]


async def _ask(stack: Kermesse, work: Work, count: int) -> float:
    """Returns the seconds that they took."""
    settings, background = settings_of("battle", stack.folder.path), Background()
    bus = Bus(settings.required("nats_url"), settings.namespace, background)
    answers: asyncio.Queue[bytes] = asyncio.Queue()
    await bus.listen("answers.bench", answers.put)
    while not bus.connected:
        await asyncio.sleep(0.01)
    await bus.flush()
    began, waiting = time.monotonic(), zip(range(count), cycle(work.payloads))

    async def one_after_another() -> None:
        for number, payload in waiting:
            job = worker.Question(
                "bench", f"{began} {number}", work.task, payload, "answers.bench", ""
            )
            bus.send(worker.subject(work.queue), msgspec.msgpack.encode(job))
            assert msgspec.msgpack.decode(await answers.get(), type=worker.Answer).result

    async with asyncio.timeout(120):
        await asyncio.gather(*(one_after_another() for _ in range(IN_FLIGHT)))
    seconds = time.monotonic() - began
    await bus.close()
    await background.stop()
    return seconds
