"""Past capacity, new matches are turned away so that those in play go on.

Capacity is not configured: it is reached when moves queue, wherever in the stack that is.
"""

import asyncio
import math
import statistics
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from prometheus_client import Counter, Gauge

from kermesse_core.background import Background
from kermesse_core.errors import Throttled

WINDOW_SECONDS = 0.5
# Fewer slow players than this are a hiccup, not a queue.
MIN_MOVERS = 20
# New work comes in a little at a time, so that its effect is seen before more follows.
AT_ONCE = 24
MAX_WAITING = 1000
MAX_WAIT_SECONDS = 4
# Those turned away are told to come back at about this pace, since refusing costs CPU too.
RETURNS_PER_SECOND = 30
MAX_RETRY_AFTER = 50

MOVE_SECONDS = Gauge("kermesse_admission_move_seconds", "The median move of the last half second")
TURNED_AWAY = Counter("kermesse_admission_refused_total", "Requests for new work that got BUSY")


class Admission:
    def __init__(self, slow_move_ms: int, background: Background) -> None:
        self._slow = slow_move_ms / 1000
        self._moves: dict[str, float] = {}
        self._is_full = False
        self._free = AT_ONCE
        self._joiners: deque[asyncio.Future[None]] = deque()
        self._beginners: deque[asyncio.Future[None]] = deque()
        self._next_return = 0.0
        background.every(WINDOW_SECONDS, "admission", self._judge)

    def move_took(self, account_id: str, seconds: float) -> None:
        """A player counts once in a window, or one who floods could shut others out."""
        self._moves[account_id] = seconds

    @asynccontextmanager
    async def new_work(self, *, joins: bool = False) -> AsyncIterator[None]:
        """Whoever `joins` what is begun goes first: half-filled tables cost, and play nothing."""
        if self._is_full and not joins:
            raise self._busy()
        await self._take_slot(self._joiners if joins else self._beginners)
        try:
            if self._is_full and not joins:
                raise self._busy()
            yield
        finally:
            self._pass_slot()

    async def _take_slot(self, queue: deque[asyncio.Future[None]]) -> None:
        if self._free:
            self._free -= 1
            return
        if len(queue) >= MAX_WAITING:
            raise self._busy()
        queue.append(turn := asyncio.get_running_loop().create_future())
        try:
            await asyncio.wait([turn], timeout=MAX_WAIT_SECONDS)
        except asyncio.CancelledError:
            self._pass_slot() if turn.done() else queue.remove(turn)
            raise
        if not turn.done():
            queue.remove(turn)
            raise self._busy()

    def _pass_slot(self) -> None:
        if queue := self._joiners or self._beginners:
            queue.popleft().set_result(None)
        else:
            self._free += 1

    async def _judge(self) -> None:
        moves, self._moves = self._moves, {}
        median = statistics.median(moves.values()) if moves else 0
        MOVE_SECONDS.set(median)
        self._is_full = len(moves) >= MIN_MOVERS and median > self._slow

    def _busy(self) -> Throttled:
        TURNED_AWAY.inc()
        now = time.monotonic()
        wait = min(max(self._next_return - now, 0) + 1 / RETURNS_PER_SECOND, MAX_RETRY_AFTER)
        self._next_return = now + wait
        return Throttled("BUSY", retry_after=math.ceil(wait))
