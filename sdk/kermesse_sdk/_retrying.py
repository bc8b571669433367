"""Trying again after growing, random delays, so that clients never come back all at once."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from kermesse_sdk.errors import KermesseError, Problem, Unreachable

FIRST_DELAY = 0.1
LONGEST_DELAY = 2.0

Answer = TypeVar("Answer")


def delays() -> Iterator[float]:
    ceiling = FIRST_DELAY
    while True:
        yield random.uniform(ceiling / 2, ceiling)
        ceiling = min(ceiling * 2, LONGEST_DELAY)


@dataclass(frozen=True)
class Retrier:
    patience: float
    on_retry: Callable[[KermesseError], object] | None

    async def run(self, attempt: Callable[[], Awaitable[Answer]]) -> Answer:
        give_up_at = time.monotonic() + self.patience
        pauses = delays()
        while True:
            try:
                return await attempt()
            except (Problem, Unreachable) as error:
                pause = next(pauses)
                if isinstance(error, Problem):
                    if not error.is_retryable:
                        raise
                    pause += error.params.get("retry_after", 0)
                if time.monotonic() + pause > give_up_at:
                    raise
                if self.on_retry:
                    self.on_retry(error)
            await asyncio.sleep(pause)
