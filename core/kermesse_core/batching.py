"""Turns many callers' items into few round trips."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from kermesse_core.background import Background
from kermesse_core.errors import Throttled, Unavailable

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Batcher(Generic[Item, Answer]):
    """Items that arrive while a batch is under way form the next one; nothing waits for a timer.

    `handle` answers each item in order. It runs in a task of its own, so a caller who hangs
    up cancels nothing. If it fails for any cause but an outage, the items are tried again one
    by one, so a bad one fails alone.
    """

    def __init__(
        self,
        background: Background,
        handle: Callable[[Sequence[Item]], Awaitable[Sequence[Answer]]],
        *,
        max_batch: int,
        max_waiting: int,
        concurrency: int = 1,
    ) -> None:
        self._background = background
        self._handle = handle
        self._max_batch = max_batch
        self._max_waiting = max_waiting
        self._idle = concurrency
        self._waiting: deque[tuple[Item, asyncio.Future[Answer]]] = deque()

    def submit(self, item: Item) -> asyncio.Future[Answer]:
        if len(self._waiting) >= self._max_waiting:
            raise Throttled("BUSY")
        future: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        if self._idle:
            self._idle -= 1
            self._background.spawn(self._drain())
        return future

    async def _drain(self) -> None:
        try:
            while self._waiting:
                count = min(len(self._waiting), self._max_batch)
                await self._answer([self._waiting.popleft() for _ in range(count)])
        finally:
            self._idle += 1

    async def _answer(self, batch: list[tuple[Item, asyncio.Future[Answer]]]) -> None:
        try:
            answers = await self._handle([item for item, _ in batch])
        except Exception as error:
            alone = len(batch) > 1 and not isinstance(error, Unavailable | Throttled)
            for item, future in batch:
                if alone:
                    await self._answer([(item, future)])
                elif not future.done():
                    future.set_exception(error)
            return
        for (_, future), answer in zip(batch, answers, strict=True):
            if not future.done():
                future.set_result(answer)
