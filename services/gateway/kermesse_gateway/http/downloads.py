"""A streaming rpc's parts as one HTTP answer, read no faster than the client takes them."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from urllib.parse import quote

from fastapi import Response
from starlette.types import Receive, Scope, Send

from kermesse.core.v1.files_pb2 import FilePart
from kermesse_core.errors import Problem
from kermesse_core.rpc.wire import STALL_SECONDS
from kermesse_core.telemetry.logs import log

Parts = AsyncGenerator[FilePart, None]


async def answer(parts: Parts) -> Response:
    """Raises a refusal that comes before the first part."""
    return _Download(await anext(parts), parts)


class _Download(Response):
    def __init__(self, first: FilePart, rest: Parts) -> None:
        self._first, self._rest = first, rest
        self.status_code = 200
        name = quote(first.name, safe="")
        self.init_headers(
            {
                "Content-Type": first.media_type,
                "Content-Disposition": f'attachment; filename="{name}"',
                # Or nginx would first copy it all to its own disk.
                "X-Accel-Buffering": "no",
            }
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._rest), asyncio.TaskGroup() as tasks:
            relay = tasks.create_task(self._relay(send))
            hang_up = tasks.create_task(_hang_up(receive))
            await asyncio.wait([relay, hang_up], return_when=asyncio.FIRST_COMPLETED)
            relay.cancel()
            hang_up.cancel()

    async def _relay(self, send: Send) -> None:
        async def write(data: bytes, *, more: bool = True) -> None:
            async with asyncio.timeout(STALL_SECONDS):
                await send({"type": "http.response.body", "body": data, "more_body": more})

        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        try:
            await write(self._first.data)
            async for part in self._rest:
                await write(part.data)
            await write(b"", more=False)
        except (Problem, TimeoutError) as error:
            # The connection closes without the last chunk, which clients report as a failure.
            log.warning("download broke off", file=self._first.name, cause=repr(error))


async def _hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
