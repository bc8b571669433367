"""Who has been heard from lately, in Redis. Losing it makes nobody look absent."""

import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager

from redis.asyncio import Redis
from redis.exceptions import RedisError

from kermesse_core.background import Background
from kermesse_core.errors import Unavailable

ACCOUNTS = "accounts"
"""The presence that gateways keep: every account with a request or an open socket."""

_ROUND_SECONDS = 1
_RESEED_SECONDS = 60
_PAGE = 500


class Presence:
    def __init__(self, redis: Redis, namespace: str, name: str, background: Background) -> None:
        self._redis = redis
        self._key = f"{namespace}:presence:{name}"
        self._background = background
        self._touched: set[str] = set()
        background.every(_ROUND_SECONDS, f"presence of {name}", self._flush)

    def touch(self, member: str) -> None:
        self._touched.add(member)

    def watch(
        self,
        silence_ms: int,
        expected: Callable[[], Awaitable[Iterable[str]]],
        on_silent: Callable[[list[str]], Awaitable[None]],
        can_hear: Callable[[], bool],
        *,
        grace_ms: int = 0,
    ) -> None:
        """Reports members once they have been silent that long, and then forgets them.

        `expected` lists who should be there. Those that Redis does not know, as after it comes
        back empty, start their silence `grace_ms` from now.
        """
        listening_since = last_round = time.monotonic()

        async def look() -> None:
            nonlocal listening_since, last_round
            if not can_hear():
                return
            with _outages():
                now = await self._now()
                if await self._redis.set(f"{self._key}:seeded", 1, nx=True, ex=_RESEED_SECONDS):
                    await self._add(await expected(), now + grace_ms, only_new=True)
                # Silence only counts while we could have heard.
                if time.monotonic() - last_round > 5 * _ROUND_SECONDS:
                    listening_since = time.monotonic()
                last_round = time.monotonic()
                if (last_round - listening_since) * 1000 < silence_ms:
                    return
                found = await self._redis.zrangebyscore(self._key, 0, now - silence_ms, 0, _PAGE)
                if silent := [str(member) for member in found if member not in self._touched]:
                    await on_silent(silent)
                    await self._redis.zrem(self._key, *silent)
                    if len(found) == _PAGE:
                        loop.wake()

        loop = self._background.every(_ROUND_SECONDS, f"silence in {self._key}", look)

    async def _flush(self) -> None:
        touched, self._touched = self._touched, set()
        if touched:
            with _outages():
                await self._add(touched, await self._now(), only_new=False)

    async def _add(self, members: Iterable[str], now: int, *, only_new: bool) -> None:
        if scores := dict.fromkeys(members, now):
            await self._redis.zadd(self._key, scores, nx=only_new)

    async def _now(self) -> int:
        seconds, microseconds = await self._redis.time()
        return int(seconds * 1000 + microseconds // 1000)


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except (RedisError, OSError) as error:
        raise Unavailable("UNAVAILABLE", service="redis") from error
