"""Uvicorn inside our own process frame, with bounds on a request's head."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from http import HTTPStatus
from typing import Any, cast

import msgspec
import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from kermesse_core.errors import Invalid, Problem, TooLarge
from kermesse_core.settings import cannot_listen
from kermesse_gateway import problems
from kermesse_gateway.http.app import HEADERS
from kermesse_gateway.settings import MAX_HEAD_BYTES, READ_SECONDS, GatewaySettings

_KEEP_ALIVE_SECONDS = 75
_DRAIN_SECONDS = 3


class _BoundedHttp(HttpToolsProtocol):
    """httptools alone would gather a head of any size, for any length of time."""

    _timer: asyncio.TimerHandle | None = None
    _unparsed = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_head(_KEEP_ALIVE_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._expect_head(None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._timer and not self.transport.is_closing():
            self._unparsed += len(data)
            if self._unparsed > MAX_HEAD_BYTES:
                self._refuse(TooLarge("HEADERS_TOO_LARGE", max=MAX_HEAD_BYTES))

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._expect_head(READ_SECONDS)

    def on_headers_complete(self) -> None:
        self._expect_head(None)
        if len(self.url) + sum(len(n) + len(v) for n, v in self.headers) > MAX_HEAD_BYTES:
            self._refuse(TooLarge("HEADERS_TOO_LARGE", max=MAX_HEAD_BYTES))
            raise ValueError  # stops the parser
        super().on_headers_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse(Invalid("MALFORMED_HTTP"))

    def _expect_head(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.loop.call_later(seconds, self.transport.close) if seconds else None
        self._unparsed = 0

    def _refuse(self, problem: Problem) -> None:
        if self.transport.is_closing():
            return
        document = problems.document(problem)
        status, body = document["status"], msgspec.json.encode(document)
        head = (
            f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\nConnection: close\r\n"
            f"Content-Type: {problems.MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # the process frame has them


@asynccontextmanager
async def serving(
    app: FastAPI,
    websocket: Callable[..., asyncio.Protocol],
    hand_on: Callable[[], Awaitable[None]],
    settings: GatewaySettings,
) -> AsyncIterator[None]:
    host, port = settings.http_host, settings.http_port
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=4096)
    except OSError as error:
        raise cannot_listen("HTTP_HOST", "HTTP_PORT", error) from None
    # Connections inherit it. asyncio's own loop, unlike uvloop, would hold each answer for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        http=_BoundedHttp,
        ws=cast(Any, websocket),
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        headers=list(HEADERS.items()),
        backlog=4096,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_DRAIN_SECONDS,
    )
    server = _Server(config)
    task = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        if server.started:
            for listening in server.servers:
                listening.close()
            await hand_on()
        server.should_exit = True
        await task
