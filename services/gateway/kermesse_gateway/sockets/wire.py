"""A WebSocket on its transport.

It sits straight on the websockets library's sans-I/O protocol, not behind ASGI: sending is
then a plain call that never waits, an idle socket holds no task, and a slow reader shows as
the size of its transport's buffer.
"""

import asyncio
import time
from abc import ABC, abstractmethod
from typing import Any, cast

import msgspec
from websockets.datastructures import Headers
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from kermesse_core.errors import NotFound, Problem
from kermesse_gateway import problems
from kermesse_gateway.http.app import STREAM_PATH
from kermesse_gateway.settings import MAX_BODY_BYTES

MAX_UNREAD_BYTES = 512 * 1024
RESTARTING = 1012
TRY_LATER = 1013
NO_SESSION = 4401
TOO_SLOW = 4408
TOO_MUCH = 4429
_LINGER_SECONDS = 3
_MESSAGE_OPCODES = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)


def text_header(length: int) -> bytes:
    """Of an unmasked, final text frame (RFC 6455, section 5.2)."""
    if length < 126:
        return bytes((0x81, length))
    if length < 1 << 16:
        return b"\x81\x7e" + length.to_bytes(2)
    return b"\x81\x7f" + length.to_bytes(8)


class Wire(asyncio.Protocol, ABC):
    def __init__(self, connections: set[Any]) -> None:
        self.heard_at = time.monotonic()
        self._connections = connections
        self._protocol = ServerProtocol(max_size=MAX_BODY_BYTES)
        self._transport: asyncio.Transport
        self._fragments = b""

    @abstractmethod
    def opened(self, peer: str, headers: Headers) -> None: ...

    @abstractmethod
    def allows_frame(self) -> bool:
        """Asked for each frame of any kind. False closes the socket."""

    @abstractmethod
    def received(self, message: bytes) -> None: ...

    @abstractmethod
    def closed(self) -> None: ...

    @property
    def is_open(self) -> bool:
        return self._protocol.state is State.OPEN and not self._transport.is_closing()

    def send(self, message: bytes) -> None:
        if not self.is_open:
            return
        if self._transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self.close(TOO_SLOW)
            return
        # The library's own framing goes through three layers and a buffer, five times a move.
        self._transport.write(text_header(len(message)) + message)

    def ping(self) -> None:
        if self.is_open:
            self._protocol.send_ping(b"")
            self._flush()

    def close(self, code: int) -> None:
        if self.is_open:
            self._protocol.fail(code)
            self._flush()

    def shutdown(self) -> None:
        """Uvicorn calls this as the gateway stops."""
        self.close(RESTARTING)
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connections.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self.closed()

    def data_received(self, data: bytes) -> None:
        self.heard_at = time.monotonic()
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            # What came on the heels of a handshake may have ended the connection already.
            if isinstance(event, Request) and not self._protocol.eof_sent:
                self._shake_hands(event)
            elif isinstance(event, Frame) and self.is_open:
                self._take(event)
        self._flush()

    def _shake_hands(self, request: Request) -> None:
        if request.path.partition("?")[0] == STREAM_PATH:
            self._protocol.send_response(self._protocol.accept(request))
        else:
            self._reject(NotFound("ROUTE_NOT_FOUND"))
        self._flush()
        if self.is_open:
            peer = self._transport.get_extra_info("peername")
            self.opened(peer[0] if peer else "", request.headers)

    def _reject(self, problem: Problem) -> None:
        body = problems.document(problem)
        response = self._protocol.reject(body["status"], msgspec.json.encode(body).decode())
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = problems.MEDIA_TYPE
        self._protocol.send_response(response)

    def _take(self, frame: Frame) -> None:
        if not self.allows_frame():
            self.close(TOO_MUCH)
        elif frame.opcode in _MESSAGE_OPCODES:
            self._fragments += frame.data
            if frame.fin:
                message, self._fragments = self._fragments, b""
                self.received(message)

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                # Closing at once could reset the connection before our last frame is read.
                self._transport.write_eof()
                asyncio.get_running_loop().call_later(_LINGER_SECONDS, self._transport.abort)
                self.closed()
