"""A TCP proxy on loopback that can cut, delay or throttle what passes through it."""

import asyncio
import re
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Self

from kermesse_cli.stack.ports import LOOPBACK

_CHUNK_BYTES = 64 * 1024
_MAX_CHUNKS_IN_FLIGHT = 256
_SIP_BYTES = 256
_SIP_SECONDS = 0.1


class Tap:
    """Sees one connection's traffic."""

    def request(self, data: bytes) -> None:
        pass

    def passes_reply(self, data: bytes) -> bool:
        """False ends the connection instead."""
        return True


class Proxy:
    """Each connection goes to the next of `upstreams` that is not shunned and accepts it."""

    def __init__(self, upstreams: Sequence[int], tap: Callable[[], Tap] = Tap) -> None:
        self.port = 0
        self.shunned: set[int] = set()
        self.refusing = False
        self.lag = 0.0
        # Until this time, by `time.monotonic`, replies trickle.
        self.sips_until = 0.0
        self._upstreams = deque(upstreams)
        self._tap = tap
        self._connections: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, LOOPBACK, 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        self.refusing = True
        self.sever()
        await asyncio.gather(*self._connections, return_exceptions=True)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def sever(self) -> None:
        for connection in self._connections:
            connection.cancel()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if self.refusing:
            writer.transport.abort()
            return
        connection = asyncio.create_task(self._serve(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)
        connection.add_done_callback(lambda _: writer.close())

    async def _serve(self, client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        self._upstreams.rotate()
        for port in sorted(self._upstreams, key=lambda port: port in self.shunned):
            with suppress(OSError):
                server, to_server = await asyncio.open_connection(LOOPBACK, port)
                break
        else:
            return
        tap = self._tap()

        async def forward(data: bytes) -> None:
            tap.request(data)
            to_server.write(data)
            await to_server.drain()

        async def reply(data: bytes) -> None:
            if not tap.passes_reply(data):
                raise ConnectionAbortedError
            while data and time.monotonic() < self.sips_until:
                to_client.write(data[:_SIP_BYTES])
                data = data[_SIP_BYTES:]
                await asyncio.sleep(_SIP_SECONDS)
            to_client.write(data)
            await to_client.drain()

        try:
            async with asyncio.TaskGroup() as pumps:
                for source, deliver in ((client, forward), (server, reply)):
                    line: _Line = asyncio.Queue(_MAX_CHUNKS_IN_FLIGHT)
                    pumps.create_task(self._read(source, line))
                    pumps.create_task(_deliver(line, deliver))
        except* OSError:
            pass
        finally:
            to_server.close()

    async def _read(self, source: asyncio.StreamReader, line: "_Line") -> None:
        with suppress(OSError):
            while data := await source.read(_CHUNK_BYTES):
                await line.put((time.monotonic() + self.lag, data))
        await line.put((0, b""))


_Line = asyncio.Queue[tuple[float, bytes]]


async def _deliver(line: _Line, deliver: Callable[[bytes], Awaitable[None]]) -> None:
    while True:
        due, data = await line.get()
        if not data:
            raise ConnectionResetError
        if (wait := due - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        await deliver(data)


class CommitTap(Tap):
    """Loses PostgreSQL's reply to the next commit of a role in `doomed`, and takes the role out.

    A commit is a COMMIT, or the statement that commits a match's steps by itself.
    """

    _ROLE = re.compile(rb"user\0(\w+)\0")
    _STEPS = b"commit_steps"
    _PREPARED = re.compile(rb"(_pg3_\d+\0)[^\0]*" + _STEPS)

    def __init__(self, doomed: set[str]) -> None:
        self._doomed = doomed
        self._role = ""
        self._marks = {b"COMMIT\0", self._STEPS}
        self._committing = False

    def request(self, data: bytes) -> None:
        if not self._role and (found := self._ROLE.search(data)):
            self._role = found[1].decode()
        # A statement that is prepared runs later, under its name alone.
        if prepared := self._PREPARED.search(data):
            self._marks.add(prepared[1])
        elif self._role in self._doomed and any(mark in data for mark in self._marks):
            self._committing = True

    def passes_reply(self, data: bytes) -> bool:
        committing, self._committing = self._committing, False
        # The last message says that the server is idle, so the commit is done.
        if committing and self._role in self._doomed and data.endswith(b"Z\0\0\0\x05I"):
            self._doomed.remove(self._role)
            return False
        return True
