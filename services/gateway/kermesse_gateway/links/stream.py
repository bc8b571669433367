"""One long-lived gRPC stream to one replica, carrying many calls at once."""

import asyncio
import itertools
import time
from contextlib import suppress
from typing import Any

import grpc

from kermesse.core.v1 import link_pb2 as pb
from kermesse.core.v1.link_pb2_grpc import LinkStub
from kermesse_core.errors import Throttled
from kermesse_core.rpc import wire

MAX_IN_FLIGHT = 2000
MAX_MISSED_PINGS = 4
# A gRPC message costs as much as several calls, so a busy stream lets calls gather between them.
GATHER_SECONDS = 0.002


class Stream:
    def __init__(self) -> None:
        self.opened_at = time.monotonic()
        self.answered = False
        self.ready = False
        self.draining = False
        self.ended = False
        self._call: Any = None
        self._ids = itertools.count(1)
        self._open: dict[int, tuple[asyncio.Future[pb.Answer | None], float]] = {}
        self._unsent: list[pb.Call] = []
        self._ping: pb.CarryRequest | None = pb.CarryRequest()
        self._missed = 0
        self._retiring = False
        self._due = asyncio.Event()

    @property
    def takes_calls(self) -> bool:
        return self.answered and not (self.ended or self.draining or self._retiring)

    def send(self, call: pb.Call, deadline: float) -> asyncio.Future[pb.Answer | None]:
        """The future gives None if the stream ends, or the deadline passes, without an answer."""
        if len(self._open) >= MAX_IN_FLIGHT:
            raise Throttled("BUSY")
        call.id = next(self._ids)
        future: asyncio.Future[pb.Answer | None] = asyncio.get_running_loop().create_future()
        self._open[call.id] = (future, deadline)
        self._unsent.append(call)
        self._due.set()
        return future

    def tick(self, *, serving: bool) -> None:
        """Stalls are counted in ticks, so that a pause of our own is not blamed on the replica."""
        now = time.monotonic()
        for call_id in [key for key, (_, deadline) in self._open.items() if deadline < now]:
            self._settle(call_id, None)
        self._missed += 1
        if self._missed > MAX_MISSED_PINGS and self._call:
            self._call.cancel()
        self._ping = pb.CarryRequest(serving=serving)
        self._due.set()

    def retire(self) -> None:
        """Takes no more calls, and ends once the open ones are answered."""
        self._retiring = True
        self._due.set()

    async def run(self, channel: grpc.aio.Channel, credentials: str) -> None:
        self._call = LinkStub(channel).Carry(metadata=(("authorization", credentials),))
        writer = asyncio.create_task(self._write())
        try:
            with suppress(grpc.aio.AioRpcError):
                async for response in self._call:
                    self._hear(response)
        finally:
            self.ended = True
            writer.cancel()
            self._call.cancel()
            for call_id in list(self._open):
                self._settle(call_id, None)

    def _hear(self, response: pb.CarryResponse) -> None:
        self._missed = 0
        self.answered = True
        self.ready = response.ready
        if response.draining:
            self.draining = True
            self.retire()
        for answer in response.answers:
            self._settle(answer.id, answer)

    def _settle(self, call_id: int, answer: pb.Answer | None) -> None:
        future, _ = self._open.pop(call_id, (None, 0))
        if future and not future.done():
            future.set_result(answer)

    async def _write(self) -> None:
        with suppress(grpc.aio.AioRpcError, asyncio.InvalidStateError):
            while True:
                self._due.clear()
                if self._ping is not None:
                    ping, self._ping = self._ping, None
                    await self._call.write(ping)
                if self._unsent:
                    calls = wire.take_batch(self._unsent)
                    await self._call.write(pb.CarryRequest(calls=calls))
                    if len(calls) > 1 or self._unsent:
                        await asyncio.sleep(GATHER_SECONDS)
                elif self._retiring:
                    await self._call.done_writing()
                    return
                if not (self._retiring or self._unsent):
                    await self._due.wait()
