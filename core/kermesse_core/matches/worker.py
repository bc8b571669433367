"""A worker: takes jobs from a NATS queue group and answers them. It has no database."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace
from prometheus_client import Histogram

from kermesse_core.background import until
from kermesse_core.bus import MAX_MESSAGE_BYTES, MAX_PARTS
from kermesse_core.ids import new_id
from kermesse_core.matches.game import Task, WarmUp
from kermesse_core.process import Process
from kermesse_core.telemetry.logs import log
from kermesse_core.telemetry.tracing import Span, traceparent

MAX_WAITING = 2000
DRAIN_SECONDS = 10
# Of a payload, and of a result.
MAX_JOB_BYTES = (MAX_PARTS - 1) * MAX_MESSAGE_BYTES

WAIT = Histogram("kermesse_job_wait_seconds", "Time that jobs waited in a worker", ["task"])
WORK = Histogram("kermesse_job_seconds", "Time that jobs took", ["task", "outcome"])


class Question(msgspec.Struct, frozen=True):
    match_id: str
    key: str
    task: str
    # Empty when it is too large for the queue: the worker then asks for it by `Answer.send_to`.
    payload: bytes
    reply_to: str
    traceparent: str


class Answer(msgspec.Struct, frozen=True):
    match_id: str
    key: str
    traceparent: str
    result: bytes = b""
    error: str = ""
    send_to: str = ""


def subject(queue: str) -> str:
    return f"jobs.{queue}"


async def work(process: Process[Any], tasks: Sequence[Task]) -> None:
    """Serves the queue that has the process's name."""
    worker = _Worker(process, tasks)
    process.can_serve = lambda: process.bus.connected
    await process.bus.listen(subject(process.name), worker.hear, queue=process.name)
    await process.bus.listen(worker.address, worker.hear)
    process.exits.push_async_callback(worker.finish, subject(process.name))


class _Worker:
    def __init__(self, process: Process[Any], tasks: Sequence[Task]) -> None:
        self.address = f"workers.{new_id()}"
        self._bus = process.bus
        self._tasks = {task.name: task for task in tasks}
        self._waiting: dict[tuple[str, str], tuple[Question, float]] = {}
        self._background = process.background
        # By task: whether its warm-up, once begun, has ended.
        self._warm: dict[str, bool] = {}
        self._loop = process.background.every(60, "jobs", self._drain)

    async def hear(self, message: bytes) -> None:
        """A job asked again keeps its place. One that finds no room will be asked again."""
        question = msgspec.msgpack.decode(message, type=Question)
        name = (question.match_id, question.key)
        if (task := self._tasks.get(question.task)) is None:
            log.warning("task left to a newer release", task=question.task)
            return
        if name in self._waiting:
            first, since = self._waiting[name]
            self._waiting[name] = (replace(first, reply_to=question.reply_to), since)
        elif not question.payload:
            fetch = Answer(*name, question.traceparent, send_to=self.address)
            self._bus.send(question.reply_to, msgspec.msgpack.encode(fetch))
        elif len(self._waiting) < MAX_WAITING:
            self._waiting[name] = (question, time.monotonic())
        if task.warm_up and task.name not in self._warm:
            self._warm[task.name] = False
            self._background.spawn(self._warm_up(task.name, task.warm_up))
        self._loop.wake()

    async def finish(self, queue: str) -> None:
        await self._bus.take_the_rest(queue)
        await until(lambda: not self._waiting, DRAIN_SECONDS)

    async def _warm_up(self, name: str, warm_up: WarmUp) -> None:
        try:
            await asyncio.to_thread(warm_up.load)
        except Exception:
            log.exception("task not warmed up", task=name)
        else:
            self._warm[name] = True
            log.info("task warmed up", task=name)

    async def _drain(self) -> None:
        while self._waiting:
            name, (question, since) = next(iter(self._waiting.items()))
            # In a thread, so that probes and NATS's pings are answered during a long job.
            answer = await asyncio.to_thread(self._answer, question, since)
            latest, _ = self._waiting.pop(name)
            self._bus.send(latest.reply_to, msgspec.msgpack.encode(answer))

    def _answer(self, question: Question, since: float) -> Answer:
        started = time.monotonic()
        task = self._tasks[question.task]
        WAIT.labels(task.name).observe(started - since)
        result, error = b"", ""
        with Span(f"job {task.name}", question.traceparent):
            parent = traceparent()
            try:
                payload = msgspec.json.decode(question.payload, type=task.payload)
                cold = None if self._warm.get(task.name) else task.warm_up
                result = msgspec.json.encode((cold.meanwhile if cold else task.run)(payload))
                assert len(result) <= MAX_JOB_BYTES, f"the result has {len(result)} bytes"
            except Exception as failure:
                log.exception("job failed", match_id=question.match_id, key=question.key)
                result, error = b"", ascii(failure)[:1000]
        WORK.labels(task.name, "failed" if error else "done").observe(time.monotonic() - started)
        return Answer(question.match_id, question.key, parent, result, error)
