"""Real PostgreSQL, NATS and Redis, for tests that run services in their own process.

site = servers.installation()
async with running(SERVICE, await site.settings(SERVICE)) as process:
    stub = AccountsStub(site.peers().channel("social"))
"""

import asyncio
import itertools
from collections import deque
from contextlib import asynccontextmanager, closing

import psycopg

from kermesse_cli import registry
from kermesse_cli.registry import OWNER_ROLE, role_of
from kermesse_cli.stack import database
from kermesse_cli.stack.folder import DataFolder
from kermesse_cli.stack.ports import LOOPBACK, Ports
from kermesse_cli.stack.postgres import SUPERUSER, Cluster
from kermesse_cli.stack.servers import SERVERS, ServerUrls, server_programs
from kermesse_cli.stack.supervisor import Supervisor
from kermesse_core.migrations import migrate
from kermesse_core.rpc.client import Peers
from kermesse_core.settings import Settings

SERVICE_KEY = "a key for tests of more than 32 characters"

_recent_ports = deque()


def free_port():
    """A loopback port that the next 300 calls, and other processes, will not be given."""
    if len(_recent_ports) >= 300:
        _recent_ports.popleft().release()
    _recent_ports.append(Ports())
    return _recent_ports[-1].take()


async def run_sql(url, schema, query, params):
    options = f"-c search_path={schema}"
    async with await psycopg.AsyncConnection.connect(url, options=options) as connection:
        cursor = await connection.execute(query, params)
        return [] if cursor.description is None else await cursor.fetchall()


class Servers:
    """`name` is postgres, nats or redis. A server keeps its port, and never restarts by itself."""

    def __init__(self, folder, ports):
        self.ports = ports
        self.urls = ServerUrls(folder, ports)
        self.supervisor = Supervisor(folder.logs)
        self._numbers = itertools.count(1)

    def installation(self, *more_services, games=None):
        """A database, subjects and keys of its own. Name any service that the registry lacks."""
        return Installation(self, f"test_{next(self._numbers)}", more_services, games)

    def pid(self, name):
        return self.supervisor.child(name).pid

    async def start(self, name):
        child = self.supervisor.child(name)

        async def is_back():
            # PostgreSQL will not start until the last process of its previous life has gone.
            if child.pid is None:
                child.spawn()
            return await child.is_ready()

        self.supervisor.held.add(child)
        await self.supervisor.until(is_back, child)
        self.supervisor.held.discard(child)

    async def stop(self, name, *, crash=False):
        child = self.supervisor.child(name)
        self.supervisor.held.add(child)
        await (child.kill() if crash else child.stop())

    @asynccontextmanager
    async def down(self, name, *, crash=True):
        """Kills a server with SIGKILL, and has it ready again after the block."""
        await self.stop(name, crash=crash)
        try:
            yield
        finally:
            await self.start(name)

    async def restart(self, name, *, crash=True):
        """NATS and Redis come back empty."""
        await self.stop(name, crash=crash)
        await self.start(name)


class Installation:
    """Services that know each other's addresses, and share nothing with other installations."""

    def __init__(self, servers, name, more_services, games):
        self.name = name
        self.games = registry.GAMES if games is None else games
        names = [*(part.name for part in registry.SERVICES), *more_services, *self.games.values()]
        self.ports = {service: free_port() for service in dict.fromkeys(names)}
        self.owner_url = servers.urls.postgres(OWNER_ROLE, name)
        self.superuser_url = servers.urls.postgres(SUPERUSER, name)
        self._urls = servers.urls
        self._migrated = set()

    async def schema(self, service, packages):
        """Migrates a service's schema, once. Returns the URL of its role."""

        def prepare():
            database.provision(self._urls, self.name, [service])
            migrate(self.owner_url, schema=service, role=role_of(service), packages=packages)

        if service not in self._migrated:
            await asyncio.to_thread(prepare)
            self._migrated.add(service)
        return self._urls.postgres(role_of(service), self.name)

    async def settings(self, service, **changes):
        """For `running(service, settings)`. A second replica needs `grpc_port=free_port()`."""
        own = {"inner_port": free_port()}
        if service.migrations:
            own["grpc_port"] = self.ports.setdefault(service.name, free_port())
            own["database_url"] = await self.schema(service.name, service.migrations)
        if "http_port" in service.settings.model_fields:
            own["http_port"] = free_port()
        if "second_factor" in service.settings.model_fields:
            own["second_factor"] = False
        return service.settings(**self._shared() | own | changes)

    def peers(self, name="test", **changes):
        """Authenticated channels to its services. Close it after use."""
        return Peers(Settings(**self._shared() | changes), name)

    async def sql(self, schema, query, params=None):
        """Runs a statement as the schema's owner, and returns its rows."""
        return await run_sql(self.owner_url, schema, query, params)

    def _shared(self):
        return {
            "service_keys": SERVICE_KEY,
            "nats_url": self._urls.nats,
            "redis_url": self._urls.redis,
            "namespace": self.name,
            "services": {name: f"{LOOPBACK}:{port}" for name, port in self.ports.items()},
            "games": self.games,
            "test_mode": True,
        }


@asynccontextmanager
async def running_servers(path):
    folder = DataFolder(path)
    ports = Ports()
    with folder.claimed(test_mode=True), closing(Cluster(folder)) as cluster:
        servers = Servers(folder, {name: ports.take() for name in SERVERS})
        try:
            servers.supervisor.start(await server_programs(folder, cluster, servers.ports))
            await servers.supervisor.until_ready()
            yield servers
        finally:
            await servers.supervisor.stop()
            ports.release()
