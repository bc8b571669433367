"""Starts processes, starts them again when they die, and stops them in order."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from kermesse_cli.errors import Failure
from kermesse_cli.stack.child import Child, Program

READY_SECONDS = 120
_FIRST_DELAY = 0.1
_LONGEST_DELAY = 5.0
# A process that lived this long is not in a crash loop.
_STEADY_SECONDS = 10


@dataclass
class _Backoff:
    started: float
    delay: float = _FIRST_DELAY
    due: float | None = None


class Supervisor:
    def __init__(
        self,
        logs: Path,
        on_spawn: Callable[[], None] = lambda: None,
        say: Callable[[str], None] = lambda _: None,
    ) -> None:
        self._logs = logs
        self._on_spawn = on_spawn
        self._say = say
        self._waves: list[list[Child]] = []
        self._backoffs: dict[Child, _Backoff] = {}
        # Children to leave dead for now.
        self.held: set[Child] = set()

    @property
    def children(self) -> list[Child]:
        return [child for wave in self._waves for child in wave]

    def child(self, name: str, replica: int = 1) -> Child:
        for child in self.children:
            if (child.program.name, child.program.replica) == (name, replica):
                return child
        raise LookupError(f"no replica {replica} of {name}")

    def start(self, programs: Iterable[Program]) -> None:
        """Starts a wave of processes together. Waves stop in the reverse order."""
        self._waves.append([])
        for program in programs:
            self._add(program, self._waves[-1])

    def start_beside(self, other: Child, program: Program) -> None:
        self._add(program, next(wave for wave in self._waves if other in wave))

    async def dismiss(self, child: Child) -> None:
        self.held.add(child)
        await child.stop()
        next(wave for wave in self._waves if child in wave).remove(child)
        self.held.remove(child)
        del self._backoffs[child]

    def _add(self, program: Program, wave: list[Child]) -> None:
        wave.append(child := Child(program, self._logs))
        self._backoffs[child] = _Backoff(time.monotonic())
        self.spawn(child)

    async def until_ready(self) -> None:
        for child in self.children:
            await self.until(child.is_ready, child)

    async def until(self, condition: Callable[[], Awaitable[bool]], child: Child) -> None:
        """Waits for something of a child, and fails as soon as any child ends."""
        deadline = time.monotonic() + READY_SECONDS
        while not await condition():
            for other in self.children:
                if other.pid is None and other not in self.held:
                    raise _failure(other, f"{_ending(other)} as it started")
            if time.monotonic() > deadline:
                raise _failure(child, f"was not ready after {READY_SECONDS} seconds")
            await asyncio.sleep(0.05)

    async def watch(self) -> NoReturn:
        """Restarts whatever dies, until one says that it cannot run as it is set up."""
        while True:
            for child in self.children:
                child.trim_log()
                if child.pid is None and child not in self.held:
                    self._revive(child)
            await asyncio.sleep(_FIRST_DELAY)

    async def stop(self) -> None:
        for wave in reversed(self._waves):
            await asyncio.gather(*(child.stop() for child in wave))

    def _revive(self, child: Child) -> None:
        if child.status == child.program.hopeless_status:
            raise _failure(child, _ending(child))
        backoff, now = self._backoffs[child], time.monotonic()
        if backoff.due is None:
            if now - backoff.started > _STEADY_SECONDS:
                backoff.delay = _FIRST_DELAY
            backoff.due = now + backoff.delay
            backoff.delay = min(2 * backoff.delay, _LONGEST_DELAY)
            self._say(f"{child.program.label} {_ending(child)}; restarting it. See {child.log}")
        elif now >= backoff.due:
            backoff.started, backoff.due = now, None
            try:
                self.spawn(child)
            except Failure as failure:
                self._say(str(failure))

    def spawn(self, child: Child) -> None:
        child.spawn()
        self._on_spawn()


def _ending(child: Child) -> str:
    status = child.status or 0
    return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"


def _failure(child: Child, what_happened: str) -> Failure:
    label = child.program.label
    if child.status is not None and child.status == child.program.hopeless_status:
        return Failure(f"{label} cannot start: {child.last_words(1)}")
    return Failure(f"{label} {what_happened}. {child.log} ends with:\n{child.last_words(12)}")
