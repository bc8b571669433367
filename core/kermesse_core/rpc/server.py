"""A service's gRPC port: its rpcs, the gateways' streams, health and reflection."""

import asyncio
import time
from collections.abc import AsyncIterator
from functools import partial
from typing import Any

import grpc
from google.protobuf.descriptor import ServiceDescriptor
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from kermesse.core.v1 import link_pb2 as pb
from kermesse_core.background import Background
from kermesse_core.errors import Problem, Unavailable
from kermesse_core.rpc import wire
from kermesse_core.rpc.context import Context
from kermesse_core.rpc.dispatch import Dispatcher
from kermesse_core.rpc.identity import Identity
from kermesse_core.settings import SettingError, Settings

DRAIN_SECONDS = 3
GATEWAY_SILENCE_SECONDS = 2
_NO_DEADLINE_SECONDS = 30
_LINK = pb.DESCRIPTOR.services_by_name["Link"].full_name
_STATUSES = {status.value[0]: status for status in grpc.StatusCode}

Servicer = grpc.aio.ServicerContext[Any, Any]


class RpcServer:
    def __init__(self, name: str, settings: Settings, background: Background) -> None:
        # When a gateway that can serve players was last heard from, by `time.monotonic`.
        self.gateway_heard_at = 0.0
        self.ready = False
        self.draining = False
        self._address = f"{settings.host}:{settings.grpc_port}"
        self._background = background
        self._identity = Identity(settings, name)
        self._dispatcher = Dispatcher(settings.test_mode)
        self._server = grpc.aio.server(options=wire.SERVER_OPTIONS)
        self._health = health.aio.HealthServicer()
        self._services = [_LINK]
        self._streams: set[_Stream] = set()

    def hears_players(self) -> bool:
        return time.monotonic() - self.gateway_heard_at < GATEWAY_SILENCE_SECONDS

    def add(self, service: ServiceDescriptor, *handlers: object) -> None:
        """Serves each rpc by the method of its name: `async (request, Context) -> response`.

        A download's handler yields its parts instead, and is cancelled if its reader hangs up.
        """
        self._dispatcher.add(service, *handlers)
        self._services.append(service.full_name)
        self._register(
            service.full_name,
            {
                method.name: self._handler(f"/{service.full_name}/{method.name}")
                for method in service.methods
            },
        )

    async def start(self) -> None:
        carry: Any = grpc.stream_stream_rpc_method_handler(
            self._carry, pb.CarryRequest.FromString, pb.CarryResponse.SerializeToString
        )
        self._register(_LINK, {"Carry": carry})
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        reflection.enable_server_reflection(
            [*self._services, health.SERVICE_NAME, reflection.SERVICE_NAME], self._server
        )
        try:
            self._server.add_insecure_port(self._address)
        except RuntimeError:
            raise SettingError(f"cannot listen on {self._address} (KERMESSE_GRPC_PORT)") from None
        await self._server.start()

    async def set_ready(self, ready: bool) -> None:
        self.ready = ready
        statuses = health_pb2.HealthCheckResponse
        await self._health.set("", statuses.SERVING if ready else statuses.NOT_SERVING)

    async def stop(self) -> None:
        """Tells the gateways to go elsewhere, and finishes the calls in hand."""
        self.draining = True
        await self._health.enter_graceful_shutdown()
        for stream in self._streams:
            stream.due.set()
        await self._server.stop(DRAIN_SECONDS)

    def _handler(self, path: str) -> Any:
        method, _ = self._dispatcher.routes[path]
        if method.is_download:
            return grpc.unary_stream_rpc_method_handler(partial(self._download, path))
        return grpc.unary_unary_rpc_method_handler(partial(self._unary, path))

    def _register(self, service: str, handlers: dict[str, Any]) -> None:
        self._server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(service, handlers)]
        )

    async def _admit(self, servicer: Servicer) -> dict[str, Any]:
        metadata: dict[str, Any] = dict(servicer.invocation_metadata() or ())
        try:
            self._identity.verify(metadata.get("authorization", ""))
        except Problem as problem:
            await _abort(servicer, problem)
        return metadata

    async def _unary(self, path: str, body: bytes, servicer: Servicer) -> bytes:
        metadata = await self._admit(servicer)
        context = _context(metadata, servicer)
        call = self._dispatcher.call(path, body, context, metadata.get("traceparent", ""))
        # A caller who hangs up must not cancel a transaction halfway.
        answer = await asyncio.shield(self._background.spawn(call))
        if isinstance(answer, Problem):
            await _abort(servicer, answer)
        assert isinstance(answer, bytes)
        return answer

    async def _download(self, path: str, body: bytes, servicer: Servicer) -> None:
        async def send(part: bytes) -> None:
            try:
                async with asyncio.timeout(wire.STALL_SECONDS):
                    await servicer.write(part)
            except (TimeoutError, grpc.aio.BaseError):
                raise Unavailable("UNAVAILABLE") from None

        metadata = await self._admit(servicer)
        context, parent = _context(metadata, servicer), metadata.get("traceparent", "")
        answer = await self._dispatcher.call(path, body, context, parent, send)
        if isinstance(answer, Problem):
            await _abort(servicer, answer)

    async def _carry(self, requests: AsyncIterator[pb.CarryRequest], servicer: Servicer) -> None:
        await self._admit(servicer)
        stream = _Stream()
        self._streams.add(stream)
        reader = asyncio.create_task(self._read(requests, stream))
        try:
            while not (stream.ended and not stream.unanswered and not stream.answers):
                await stream.due.wait()
                answers = wire.take_batch(stream.answers)
                if not stream.answers:
                    stream.due.clear()
                await servicer.write(
                    pb.CarryResponse(answers=answers, ready=self.ready, draining=self.draining)
                )
        finally:
            self._streams.discard(stream)
            reader.cancel()

    async def _read(self, requests: AsyncIterator[pb.CarryRequest], stream: "_Stream") -> None:
        try:
            async for request in requests:
                if request.serving:
                    self.gateway_heard_at = time.monotonic()
                if not request.calls:
                    stream.due.set()
                for call in request.calls:
                    stream.unanswered += 1
                    self._background.spawn(self._answer(call, stream))
        finally:
            stream.ended = True
            stream.due.set()

    async def _answer(self, call: pb.Call, stream: "_Stream") -> None:
        context = Context(call.caller, time.monotonic() + call.timeout_ms / 1000)
        result = await self._dispatcher.call(call.method, call.request, context, call.traceparent)
        stream.answers.append(
            pb.Answer(id=call.id, response=result)
            if isinstance(result, bytes)
            else pb.Answer(id=call.id, problem=wire.pack(result))
        )
        stream.unanswered -= 1
        stream.due.set()


class _Stream:
    """One gateway's stream. Answers that are ready together leave in one message."""

    def __init__(self) -> None:
        self.answers: list[pb.Answer] = []
        self.unanswered = 0
        self.ended = False
        self.due = asyncio.Event()


def _context(metadata: dict[str, Any], servicer: Servicer) -> Context:
    return Context(
        pb.Caller.FromString(metadata.get(wire.CALLER_KEY, b"")),
        time.monotonic() + (servicer.time_remaining() or _NO_DEADLINE_SECONDS),
    )


async def _abort(servicer: Servicer, problem: Problem) -> None:
    details = ((wire.DETAILS_KEY, wire.status_details(problem)),)
    await servicer.abort(_STATUSES[problem.code], problem.reason, details)
