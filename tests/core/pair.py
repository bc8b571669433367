"""Two bare services, `north` and `south`, that a test fills with its own consumers and sagas."""

from contextlib import AsyncExitStack, asynccontextmanager

from kermesse.core.v1 import operations_pb2
from kermesse.core.v1.operations_pb2_grpc import OperationsStub
from kermesse_core.parked import OPERATOR
from kermesse_core.service import Service, running
from kermesse_core.settings import Settings


async def nothing(process):
    pass


class Pair:
    def __init__(self, site, exits):
        self.site = site
        self.peers = site.peers()
        self._exits = exits
        exits.push_async_callback(self.peers.close)

    async def start(self, name, build=nothing, **changes):
        """Closing the process's `lifetime` stops it."""
        service = Service(name, Settings, build, ("kermesse_core",))
        settings = await self.site.settings(service, **changes)
        await self.site.sql(name, "CREATE TABLE IF NOT EXISTS notes (id serial, note text)")
        lifetime = await self._exits.enter_async_context(AsyncExitStack())
        process = await lifetime.enter_async_context(running(service, settings))
        process.lifetime = lifetime
        return process

    async def notes(self, name):
        return [row[0] for row in await self.site.sql(name, "SELECT note FROM notes ORDER BY id")]

    async def parked(self, name):
        stub = OperationsStub(self.peers.channel(name, OPERATOR))
        return (await stub.ListParked(operations_pb2.ListParkedRequest())).parked

    async def retry(self, name, parked):
        request = operations_pb2.RetryParkedRequest(kind=parked.kind, key=parked.key)
        await OperationsStub(self.peers.channel(name, OPERATOR)).RetryParked(request)


async def note(tx, text):
    await tx.execute("INSERT INTO notes (note) VALUES (%(note)s)", {"note": text})


@asynccontextmanager
async def open_pair(servers):
    async with AsyncExitStack() as exits:
        yield Pair(servers.installation("north", "south"), exits)
