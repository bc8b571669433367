"""A process's own tasks: held, logged when they fail, and ended together."""

import asyncio
import contextvars
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from kermesse_core.errors import Throttled, Unavailable
from kermesse_core.telemetry.logs import log

Value = TypeVar("Value")


class Loop:
    """Runs `work` at once, then whenever it is woken or `seconds` have passed."""

    def __init__(self, name: str, work: Callable[[], Awaitable[object]], seconds: float) -> None:
        self._name = name
        self._work = work
        self._seconds = seconds
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        waiting = False
        while True:
            self._woken.clear()
            try:
                await self._work()
                waiting = False
            except (Unavailable, Throttled) as problem:
                if not waiting:
                    log.warning("waiting for a dependency", loop=self._name, cause=str(problem))
                waiting = True
                await asyncio.sleep(min(self._seconds, 0.25))
                continue
            except Exception:
                log.exception("loop failed", loop=self._name)
                await asyncio.sleep(self._seconds)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds):
                    await self._woken.wait()


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._loops: list[Loop] | None = []

    def spawn(self, work: Coroutine[Any, Any, Value]) -> asyncio.Task[Value]:
        """The task belongs to no trace until it names one."""
        task = asyncio.create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    def every(self, seconds: float, name: str, work: Callable[[], Awaitable[object]]) -> Loop:
        """The loop's first round comes when the process has started."""
        loop = Loop(name, work, seconds)
        if self._loops is None:
            self.spawn(loop.run())
        else:
            self._loops.append(loop)
        return loop

    def start(self) -> None:
        loops, self._loops = self._loops or [], None
        for loop in loops:
            self.spawn(loop.run())

    async def stop(self) -> None:
        # A library may swallow one cancellation, so it is repeated until it takes.
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=0.2)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Unavailable | Throttled):
            log.error("task failed", exc_info=error)


async def until(is_done: Callable[[], bool], seconds: float) -> None:
    """For a process that is starting or stopping. Gives up quietly when the time is over."""
    give_up_at = time.monotonic() + seconds
    while not is_done() and time.monotonic() < give_up_at:
        await asyncio.sleep(0.01)
