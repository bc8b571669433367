"""What every group of routes needs."""

import secrets
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote

import msgspec

if TYPE_CHECKING:
    from kermesse_sdk.client import Client

Answer = TypeVar("Answer")


class Routes:
    def __init__(self, client: "Client") -> None:
        self._client = client

    async def _call(
        self, kind: type[Answer], verb: str, path: str, body: object = None, **query: Any
    ) -> Answer:
        return msgspec.convert(await self._client.request(verb, path, body, **query), kind)


def new_id() -> str:
    """A request's own name, which its retries keep."""
    return secrets.token_hex(16)


def route(*segments: str) -> str:
    return "/v1/" + "/".join(quote(segment, safe="") for segment in segments)
