"""Asks a process on loopback whether it is ready, with no client library to import."""

import asyncio

from kermesse_cli.stack.ports import LOOPBACK

_SECONDS = 5


async def answers(port: int, question: bytes, expected: bytes, host: str = LOOPBACK) -> bool:
    try:
        async with asyncio.timeout(_SECONDS):
            reader, writer = await asyncio.open_connection(host, port)
            try:
                writer.write(question)
                return expected in await reader.readline()
            finally:
                writer.close()
    except OSError:
        return False


async def http_ready(port: int, host: str = LOOPBACK) -> bool:
    request = b"GET /readyz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
    return await answers(port, request, b" 200 ", host)
