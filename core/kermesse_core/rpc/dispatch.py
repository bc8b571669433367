"""The one road to a handler, for unary calls and the gateway's stream alike."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from functools import cache
from typing import Any

from google.protobuf.descriptor import ServiceDescriptor
from google.protobuf.message import DecodeError
from prometheus_client import Histogram

from kermesse_core.errors import Internal, Invalid, Problem, Throttled, Unavailable
from kermesse_core.rpc.context import Context
from kermesse_core.rpc.methods import Method
from kermesse_core.rpc.wire import MAX_MESSAGE_BYTES
from kermesse_core.telemetry.logs import log
from kermesse_core.telemetry.tracing import Span

MAX_IN_FLIGHT = 4000
BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)

SECONDS = Histogram("kermesse_rpc_seconds", "Rpcs served", ["method", "code"], buckets=BUCKETS)

# A coroutine that gives the response or, for a download, a generator of its parts.
Handler = Callable[[Any, Context], Any]
Send = Callable[[bytes], Awaitable[None]]


@cache
def _timer(method: str, code: str) -> Histogram:
    return SECONDS.labels(method, code)


class Dispatcher:
    def __init__(self, test_mode: bool) -> None:
        self.routes: dict[str, tuple[Method, Handler]] = {}
        self.in_flight = 0
        self._test_mode = test_mode

    def add(self, service: ServiceDescriptor, *handlers: object) -> None:
        """Each rpc is served by the method of its name on one of `handlers`."""
        for descriptor in service.methods:
            (handler,) = (
                getattr(h, descriptor.name) for h in handlers if hasattr(h, descriptor.name)
            )
            method = Method(descriptor)
            self.routes[method.path] = (method, handler)

    async def call(
        self, path: str, body: bytes, context: Context, parent: str, send: Send | None = None
    ) -> bytes | Problem:
        """A download's parts go to `send`, and its answer is empty."""
        if path not in self.routes:  # the caller is a newer release, and another replica may be too
            return Unavailable("UNAVAILABLE", method=path)
        method, handler = self.routes[path]
        started = time.perf_counter()
        self.in_flight += 1
        code = "OK"
        try:
            with Span(method.name, parent):
                return await self._serve(method, handler, body, context, send)
        except Problem as problem:
            code = problem.code.name
            return problem
        except asyncio.CancelledError:
            code = "CANCELLED"
            raise
        finally:
            self.in_flight -= 1
            _timer(method.name, code).observe(time.perf_counter() - started)

    async def _serve(
        self, method: Method, handler: Handler, body: bytes, context: Context, send: Send | None
    ) -> bytes:
        if self.in_flight > MAX_IN_FLIGHT:
            raise Throttled("BUSY")
        method.check_access(context.caller, self._test_mode)
        try:
            request = method.request.FromString(body)
        except DecodeError:
            raise Invalid("MALFORMED_MESSAGE") from None
        method.check_limits(request)
        try:
            if send:
                async with aclosing(handler(request, context)) as parts:
                    async for part in parts:
                        await send(part.SerializeToString())
                return b""
            response: bytes = (await handler(request, context)).SerializeToString()
            # Sent, it would end the gateway's stream, and every other call on it.
            assert len(response) < MAX_MESSAGE_BYTES - 1024, f"an answer of {len(response)} bytes"
            return response
        except Problem:
            raise
        except Exception:
            log.exception("rpc failed", method=method.name)
            raise Internal("INTERNAL") from None
