"""What a service is handed to build itself from."""

from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar

from kermesse_core.background import Background
from kermesse_core.bus import Bus
from kermesse_core.settings import SettingError, Settings

# Imported on first use, so that a worker never loads gRPC, psycopg or Redis.
if TYPE_CHECKING:
    from redis.asyncio import Redis

    from kermesse_core.backend import Backend
    from kermesse_core.presence import Presence

Own = TypeVar("Own", bound=Settings)


class Process(Generic[Own]):
    """What every process has. Whatever is put on `exits` is closed before the rest."""

    def __init__(self, name: str, settings: Own, resources: AsyncExitStack) -> None:
        self.name = name
        self.settings = settings
        self.exits = AsyncExitStack()
        self.background = Background()
        self.bus = Bus(settings.required("nats_url"), settings.namespace, self.background)
        # What the inner /readyz asks.
        self.can_serve: Callable[[], bool] = lambda: True
        self.draining = False
        self._resources = resources
        resources.push_async_callback(self.bus.close)

    @cached_property
    def backend(self) -> "Backend":
        """The database and the gRPC port, for a service that has migrations."""
        from kermesse_core.backend import Backend

        return Backend(self.name, self.settings, self.background, self.bus, self._resources)

    @cached_property
    def redis(self) -> "Redis":
        from redis.asyncio import BlockingConnectionPool, Redis
        from redis.asyncio.retry import Retry
        from redis.backoff import NoBackoff
        from redis.exceptions import ReadOnlyError

        pool = BlockingConnectionPool.from_url(
            self.settings.required("redis_url"),
            max_connections=16,
            timeout=1,
            socket_timeout=1,
            socket_connect_timeout=1,
            retry=Retry(NoBackoff(), 1),
            # After a failover the old primary keeps our connections. A retry makes a new one.
            retry_on_error=[ReadOnlyError],
            decode_responses=True,
        )
        self._resources.push_async_callback(pool.disconnect)
        return Redis(connection_pool=pool)

    async def check_passwords(self) -> None:
        """A server that is away is waited for. One that turns us away will not change its mind."""
        if await self.bus.is_turned_away():
            raise SettingError("KERMESSE_NATS_URL: NATS refuses its name or password")
        if "redis" in vars(self):
            from redis.exceptions import AuthenticationError, RedisError

            with suppress(RedisError, OSError):
                try:
                    await self.redis.ping()
                except AuthenticationError:
                    raise SettingError("KERMESSE_REDIS_URL: Redis refuses its password") from None

    def presence(self, name: str) -> "Presence":
        from kermesse_core.presence import Presence

        return Presence(self.redis, self.settings.namespace, name, self.background)
