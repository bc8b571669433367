"""Rate limits, shared by all gateways through Redis."""

import asyncio
import hashlib
import ipaddress
import math
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import limits
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError
from redis.asyncio import Redis

from kermesse_core.errors import Throttled
from kermesse_gateway.settings import GatewaySettings

_REDIS_REST_SECONDS = 2
_REFUSAL_SECONDS = 1

_parse = cache(limits.parse)


class Rates:
    """While Redis is away each gateway counts alone, so that nobody is shut out or let loose."""

    def __init__(self, settings: GatewaySettings, redis: Redis) -> None:
        self._settings = settings
        pool: Any = redis.connection_pool
        shared = RedisStorage(
            "async+redis://",
            implementation="redispy",
            wrap_exceptions=True,
            key_prefix=f"{settings.namespace}:rate",
            connection_pool=pool,
        )
        self._shared = FixedWindowRateLimiter(shared)
        self._own = FixedWindowRateLimiter(MemoryStorage())
        self._retry_redis_at = 0.0

    async def count(self, name: str, who: str) -> None:
        """Counts one use of the setting `rate_<name>`, or raises `Throttled`."""
        if self._settings.test_mode:
            return
        key = hashlib.blake2b(who.encode(), digest_size=12).hexdigest()
        if time.monotonic() >= self._retry_redis_at:
            try:
                await self._count(self._shared, name, key)
                return
            except StorageError:
                self._retry_redis_at = time.monotonic() + _REDIS_REST_SECONDS
        await self._count(self._own, name, key)

    def address(self, peer: str, forwarded: Sequence[str]) -> str:
        """The nearest hop that is not our proxy. An IPv6 client counts as its whole /64."""
        hops = [hop.strip() for header in forwarded for hop in header.split(",")]
        client = peer
        with suppress(ValueError):
            for hop in [peer, *reversed(hops)]:
                found = ipaddress.ip_address(hop)
                found = getattr(found, "ipv4_mapped", None) or found
                prefix = 64 if found.version == 6 else 32
                client = str(ipaddress.ip_network((found, prefix), strict=False))
                if not any(found in network for network in self._settings.trusted_proxies):
                    break
        return client

    async def _count(self, limiter: FixedWindowRateLimiter, name: str, key: str) -> None:
        text = getattr(self._settings, f"rate_{name}")
        if not await limiter.hit(_parse(text), name, key):
            window = await limiter.get_window_stats(_parse(text), name, key)
            wait = max(1, math.ceil(window.reset_time - time.time()))
            # Answered late, so that a client in a tight loop takes little from the others.
            await asyncio.sleep(_REFUSAL_SECONDS)
            raise Throttled("RATE_LIMITED", limit=text, retry_after=wait)
