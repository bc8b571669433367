"""The gateway: HTTP, the WebSocket and the web client's files. It has no database and no rule."""

import resource
from contextlib import suppress
from functools import partial

from redis.asyncio import Redis
from redis.exceptions import RedisError

from kermesse_core.presence import ACCOUNTS
from kermesse_core.process import Process
from kermesse_core.service import Service
from kermesse_core.telemetry import pulse
from kermesse_gateway.door import Door
from kermesse_gateway.http import app, server
from kermesse_gateway.http.api import Api
from kermesse_gateway.links.services import Services
from kermesse_gateway.rates import Rates
from kermesse_gateway.sessions import Sessions
from kermesse_gateway.settings import GatewaySettings
from kermesse_gateway.sockets.client import Client
from kermesse_gateway.sockets.hub import Hub


async def build(process: Process[GatewaySettings]) -> None:
    settings = process.settings
    _allow_many_sockets()
    services = Services(settings, process.background)
    process.exits.push_async_callback(services.close)
    sessions = Sessions(services, process.background)
    door = Door(sessions, Rates(settings, process.redis), process.presence(ACCOUNTS))
    hub = Hub(process, door, services)
    await hub.start()
    application = app.create(Api(door, services, settings.test_mode), process)
    # Workers have no Redis and services seldom touch it, so the gateways speak for it.
    process.background.every(pulse.SECONDS, "redis", partial(_ping, process.redis))
    await process.exits.enter_async_context(
        server.serving(application, partial(Client, hub), hub.hand_on, settings)
    )


async def _ping(redis: Redis) -> None:
    try:
        await redis.ping()
    except (RedisError, OSError):
        pulse.REACHED.labels("redis").set(0)
    else:
        pulse.REACHED.labels("redis").set(1)


def _allow_many_sockets() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


SERVICE = Service("gateway", GatewaySettings, build)
