"""A process's /metrics, /healthz and /readyz, answered from its event loop so that a stuck
loop fails its probes."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from prometheus_client import CONTENT_TYPE_LATEST, disable_created_metrics, generate_latest

from kermesse_core import crashpoints

_READ_SECONDS = 5
_MAX_HEAD_BYTES = 8192
_CRASH_POINTS = b"/crash-points/"

disable_created_metrics()  # type: ignore[no-untyped-call]


async def listen(
    host: str, port: int, is_ready: Callable[[], bool], *, test_mode: bool
) -> asyncio.Server:
    def answer(verb: bytes, path: bytes) -> tuple[HTTPStatus, bytes]:
        if path.startswith(_CRASH_POINTS):
            point = path.removeprefix(_CRASH_POINTS).decode(errors="replace")
            if verb == b"PUT" and crashpoints.arm(point, test_mode=test_mode):
                return HTTPStatus.OK, b"armed\n"
            if verb == b"DELETE" and test_mode:
                crashpoints.disarm(point)
                return HTTPStatus.OK, b"disarmed\n"
        if path == b"/metrics":
            return HTTPStatus.OK, generate_latest()
        if path == b"/healthz" or (path == b"/readyz" and is_ready()):
            return HTTPStatus.OK, b"ok\n"
        if path == b"/readyz":
            return HTTPStatus.SERVICE_UNAVAILABLE, b"not ready\n"
        return HTTPStatus.NOT_FOUND, b"not found\n"

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, IndexError, asyncio.LimitOverrunError):
            head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), _READ_SECONDS)
            words = head.split(b" ", 2)
            status, body = answer(words[0], words[1].partition(b"?")[0])
            writer.write(
                f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\n"
                f"Content-Type: {CONTENT_TYPE_LATEST}\r\n"
                f"Content-Length: {len(body)}\r\n\r\n".encode()
                + body
            )
        writer.close()

    return await asyncio.start_server(serve, host, port, limit=_MAX_HEAD_BYTES)
