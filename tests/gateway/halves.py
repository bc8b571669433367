"""A request whose body is still on its way."""

import asyncio
import json
import re
from contextlib import closing
from urllib.parse import urlsplit


async def answer_to_half_a_body(player, path, half):
    """The other half is never sent, so a gateway that waits for it says BODY_INCOMPLETE."""
    address = urlsplit(player.url)
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    with closing(writer):
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: {address.netloc}\r\n"
            f"Authorization: Bearer {player.token}\r\n"
            f"Content-Length: {2 * len(half)}\r\n\r\n".encode()
            + half
        )
        head = await reader.readuntil(b"\r\n\r\n")
        length = int(re.search(rb"(?i)content-length: (\d+)", head)[1])
        return json.loads(await reader.readexactly(length))
