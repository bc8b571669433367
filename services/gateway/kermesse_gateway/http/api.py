"""One handler for every route of the contract."""

import asyncio
import re
from dataclasses import dataclass
from typing import Any

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from kermesse.core.v1 import options_pb2 as options
from kermesse_core.errors import Invalid, TooLarge
from kermesse_core.ids import new_id
from kermesse_core.rpc import protojson
from kermesse_gateway import parsing
from kermesse_gateway.contract import Route
from kermesse_gateway.door import Door
from kermesse_gateway.links.services import Services
from kermesse_gateway.settings import MAX_BODY_BYTES, READ_SECONDS


@dataclass(frozen=True)
class Api:
    door: Door
    services: Services
    test_mode: bool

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

        values = _query(route, request)
        if route.has_body:
            values = parsing.json_object(await _body(request) or b"{}")
        message = protojson.build(method.request, {**values, **request.path_params})
        method.check_limits(message)
        if getattr(message, "id", None) == "":
            # Left out by the client, but our own second try must still be known as one.
            message.MergeFrom(protojson.build(method.request, {"id": new_id()}))

        if method.access.rate == options.RATE_SIGN_UP:
            await rates.count("sign_up", address)
        elif method.access.rate == options.RATE_SIGN_IN:
            await rates.count("sign_in", address)
            await rates.count("sign_in_name", f"{address} {values['name'].strip().casefold()}")
        response = await self.services.call(method, message, caller)
        return Response(protojson.dumps(response), media_type="application/json")


def _query(route: Route, request: Request) -> dict[str, Any]:
    fields: Any = route.method.request.DESCRIPTOR.fields_by_name
    values: dict[str, Any] = {}
    for name, text in request.query_params.multi_items():
        if route.has_body or name not in fields:
            raise Invalid("UNKNOWN_FIELD", field=name[:64], where="query")
        is_number = protojson.is_integer(fields[name]) and re.fullmatch(r"-?[0-9]{1,30}", text)
        values[name] = int(text) if is_number else text
    return values


async def _body(request: Request) -> bytes:
    body = b""
    try:
        async with asyncio.timeout(READ_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY_BYTES:
                    raise TooLarge("BODY_TOO_LARGE", max=MAX_BODY_BYTES)
    except (TimeoutError, ClientDisconnect):
        raise Invalid("BODY_INCOMPLETE", seconds=READ_SECONDS) from None
    return body
