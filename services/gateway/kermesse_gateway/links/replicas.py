"""A service's replicas: finding them, keeping a stream to each, and choosing one."""

import asyncio
import hashlib
import random
import socket
import time
from contextlib import suppress

import grpc

from kermesse_core.background import Background
from kermesse_core.rpc import wire
from kermesse_core.rpc.identity import Identity
from kermesse_gateway.links.stream import Stream

RESOLVE_SECONDS = 3
# Well before the server would end the connection under it.
STREAM_SECONDS = wire.MAX_CONNECTION_AGE_SECONDS / 2


class Replica:
    def __init__(self, address: str) -> None:
        self.address = address
        # Oldest first. There are two while one replaces the other.
        self.streams: list[Stream] = []
        self.wanted = True

    @property
    def stream(self) -> Stream | None:
        for stream in reversed(self.streams):
            if stream.takes_calls:
                return stream
        return None


class Replicas:
    def __init__(
        self, service: str, names: list[tuple[str, int]], identity: Identity, background: Background
    ) -> None:
        self._service = service
        self._names = names
        self._identity = identity
        self._background = background
        self._replicas: dict[str, Replica] = {}
        background.every(RESOLVE_SECONDS, f"replicas of {service}", self._resolve)

    @property
    def ready(self) -> bool:
        return any(stream.ready for _, stream in self._open())

    def choose(self, key: str) -> Stream | None:
        """The same key gets the same replica while it lasts, which keeps its cache warm."""
        candidates = self._open()
        if len(candidates) > 1:
            candidates = [found for found in candidates if found[1].ready] or candidates
            if not key:
                return random.choice(candidates)[1]
            return max(candidates, key=lambda found: _weight(found[0], key))[1]
        return candidates[0][1] if candidates else None

    def tick(self, *, serving: bool) -> None:
        for replica in list(self._replicas.values()):
            replica.streams = [stream for stream in replica.streams if not stream.ended]
            current = replica.stream
            for stream in replica.streams:
                stream.tick(serving=serving)
                if not replica.wanted or (stream.answered and stream is not current):
                    stream.retire()
            if replica.wanted:
                self._connect(replica)
            elif not replica.streams:
                del self._replicas[replica.address]

    def _open(self) -> list[tuple[str, Stream]]:
        return [(name, s) for name, replica in self._replicas.items() if (s := replica.stream)]

    def _connect(self, replica: Replica) -> None:
        current = replica.stream
        is_fresh = current and time.monotonic() - current.opened_at < STREAM_SECONDS
        if not is_fresh and all(stream.answered for stream in replica.streams):
            replica.streams.append(Stream())
            self._background.spawn(self._carry(replica.address, replica.streams[-1]))

    async def _carry(self, address: str, stream: Stream) -> None:
        # A connection of its own, so that the stream's age is the connection's.
        async with grpc.aio.insecure_channel(address, wire.CHANNEL_OPTIONS) as channel:
            await stream.run(channel, self._identity.credentials(self._service))

    async def _resolve(self) -> None:
        addresses = set()
        with suppress(socket.gaierror):  # a failed look-up leaves the known replicas in use
            for host, port in self._names:
                found = await asyncio.get_running_loop().getaddrinfo(
                    host, port, type=socket.SOCK_STREAM
                )
                addresses |= {
                    f"ipv6:[{at[0]}]:{port}"
                    if family == socket.AF_INET6
                    else f"ipv4:{at[0]}:{port}"
                    for family, _, _, _, at in found
                }
            for address in addresses - self._replicas.keys():
                self._replicas[address] = Replica(address)
                self._connect(self._replicas[address])
            for address, replica in self._replicas.items():
                replica.wanted = address in addresses


def _weight(address: str, key: str) -> bytes:
    return hashlib.blake2b(f"{address} {key}".encode(), digest_size=8).digest()
