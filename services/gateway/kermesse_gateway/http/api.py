"""One handler for every route of the contract."""

import asyncio
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from kermesse.core.v1 import options_pb2 as options
from kermesse_core.errors import Invalid, Throttled, TooLarge
from kermesse_core.ids import new_id
from kermesse_core.rpc import protojson
from kermesse_gateway import parsing
from kermesse_gateway.contract import Route
from kermesse_gateway.door import Door
from kermesse_gateway.http import downloads
from kermesse_gateway.links.services import Services
from kermesse_gateway.settings import MAX_BODY_BYTES, MAX_OPEN_REQUESTS, READ_SECONDS


@dataclass(frozen=True)
class Api:
    door: Door
    services: Services
    test_mode: bool
    _open: Counter[str] = field(default_factory=Counter)

    async def serve(self, route: Route, request: Request) -> Response:
        method, rates = route.method, self.door.rates
        peer = request.client.host if request.client else ""
        address = rates.address(peer, request.headers.getlist("x-forwarded-for"))
        caller = None
        if method.needs_caller:
            token = parsing.bearer(request.headers.get("authorization"))
            caller = await self.door.admit(token, address)
            method.check_access(caller, self.test_mode)
        else:
            await rates.count("anonymous", address)

        rate = method.access.rate
        counted = options.Rate.Name(rate).removeprefix("RATE_").lower()
        # A large body costs memory and time even when it turns out to be refused.
        if rate and method.access.body_kib:
            await rates.count(counted, caller.account_id if caller else address)

        values = _query(route, request)
        if route.has_body:
            most = method.access.body_kib * 1024 or MAX_BODY_BYTES
            values = parsing.json_object(await _body(request, most) or b"{}")
        message = protojson.build(method.request, {**values, **_path(route, request)})
        method.check_limits(message)
        if getattr(message, "id", None) == "":
            # Left out by the client, but our own second try must still be known as one.
            message.MergeFrom(protojson.build(method.request, {"id": new_id()}))

        if rate and not method.access.body_kib:
            await rates.count(counted, caller.account_id if caller else address)
        if rate == options.RATE_SIGN_IN:
            await rates.count("sign_in_name", f"{address} {_as_looked_up(values['name'])}")
        with self._in_hand(caller.account_id) if caller else nullcontext():
            if method.is_download:
                return await downloads.answer(self.services.download(method, message, caller))
            response = await self.services.call(method, message, caller)
        return Response(protojson.dumps(response), media_type="application/json")

    @contextmanager
    def _in_hand(self, account_id: str) -> Iterator[None]:
        """One account cannot take all of a stream's room."""
        if self._open[account_id] >= MAX_OPEN_REQUESTS:
            raise Throttled("BUSY", max=MAX_OPEN_REQUESTS)
        self._open[account_id] += 1
        try:
            yield
        finally:
            self._open[account_id] -= 1
            if not self._open[account_id]:
                del self._open[account_id]


def _as_looked_up(name: str) -> str:
    """Every spelling that signs in to one account."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def _query(route: Route, request: Request) -> dict[str, Any]:
    fields: Any = route.method.request.DESCRIPTOR.fields_by_name
    values: dict[str, Any] = {}
    for name, text in request.query_params.multi_items():
        if route.has_body or name not in fields:
            raise Invalid("UNKNOWN_FIELD", field=name[:64], where="query")
        values[name] = _typed(fields[name], text)
    return values


def _path(route: Route, request: Request) -> dict[str, Any]:
    fields = route.method.request.DESCRIPTOR.fields_by_name
    return {name: _typed(fields[name], text) for name, text in request.path_params.items()}


def _typed(field: Any, text: str) -> int | bool | str:
    is_number = protojson.is_integer(field) and re.fullmatch(r"-?[0-9]{1,30}", text)
    is_flag = field.type == field.TYPE_BOOL and text in ("true", "false")
    return int(text) if is_number else text == "true" if is_flag else text


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(READ_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise TooLarge("BODY_TOO_LARGE", max=most)
    except (TimeoutError, ClientDisconnect):
        raise Invalid("BODY_INCOMPLETE", seconds=READ_SECONDS) from None
    return bytes(body)
