"""The HTTP application: the contract's routes, the pages, and what every answer carries."""

import asyncio
import inspect
import time
from collections.abc import Awaitable, Callable
from functools import cache, partial
from typing import Any

import msgspec
from fastapi import FastAPI, Request, Response
from prometheus_client import Histogram
from starlette.exceptions import HTTPException
from starlette.routing import Match

from kermesse_core.errors import Internal, Invalid, Problem, Unavailable
from kermesse_core.process import Process
from kermesse_core.rpc.dispatch import BUCKETS
from kermesse_core.telemetry.logs import log
from kermesse_core.telemetry.tracing import Span
from kermesse_gateway import contract, problems
from kermesse_gateway.http import files
from kermesse_gateway.http.api import Api
from kermesse_gateway.reference import openapi, page

STREAM_PATH = "/v1/stream"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

SECONDS = Histogram(
    "kermesse_http_seconds", "HTTP requests served", ["route", "status"], buckets=BUCKETS
)

Handler = Callable[[Request], Response | Awaitable[Response]]


def create(api: Api, process: Process[Any]) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)

    def add(verb: str, path: str, handler: Handler) -> None:
        app.add_route(path, partial(_answer, f"{verb} {path}", handler), [verb], name=path)

    def readyz(_: Request) -> Response:
        if process.draining:
            raise Unavailable("UNAVAILABLE", service="gateway")
        if missing := api.services.awaited() + ([] if process.bus.connected else ["nats"]):
            raise Unavailable("UNAVAILABLE", service=", ".join(missing))
        return _ok()

    def stream(_: Request) -> Response:
        return _refusal(Invalid("WEBSOCKET_REQUIRED"), {"Upgrade": "websocket"})

    def elsewhere(request: Request) -> Response:
        verbs = {
            verb
            for route in app.routes
            if route.matches(request.scope)[0] is not Match.NONE
            for verb in getattr(route, "methods", ())
        }
        if not verbs:
            response = files.serve(request)
            if request.method in ("GET", "HEAD"):
                return response
        allowed = ", ".join(sorted(verbs or {"GET", "HEAD"}))
        return _refusal(Invalid("METHOD_NOT_ALLOWED", allowed=allowed), {"Allow": allowed})

    async def unrouted(request: Request, _: Exception) -> Response:
        # All other paths share one label.
        return await _answer("other", elsewhere, request)

    # Sorted so that a fixed segment is tried before a `{field}` in the same place.
    for route in sorted(contract.routes(), key=lambda route: route.path):
        add(route.verb, route.path, partial(api.serve, route))
    add("GET", STREAM_PATH, stream)
    add("GET", "/healthz", lambda _: _ok())
    add("GET", "/readyz", readyz)
    add("GET", "/openapi.json", lambda r: files.document(r, _openapi(), "application/json"))
    mode = api.test_mode, process.settings.demo
    add("GET", "/docs", lambda r: files.document(r, page.html(*mode), "text/html"))
    add("GET", "/docs/style.css", lambda r: files.document(r, page.style(), "text/css"))
    app.add_exception_handler(HTTPException, unrouted)
    return app


@cache
def _openapi() -> bytes:
    return msgspec.json.encode(openapi.document())


def _ok() -> Response:
    return Response(b"ok\n", media_type="text/plain")


async def _answer(label: str, handler: Handler, request: Request) -> Response:
    started = time.perf_counter()
    with Span(label):
        try:
            answer = handler(request)
            response = await answer if inspect.isawaitable(answer) else answer
        except Problem as problem:
            response = _refusal(problem)
        except asyncio.CancelledError:
            # The gateway is stopping and can wait no longer. Uvicorn's own answer would be a 500.
            response = _refusal(Unavailable("UNAVAILABLE", service="gateway"))
        except Exception:
            log.exception("request failed", route=label)
            response = _refusal(Internal("INTERNAL"))
    response.headers.setdefault("Cache-Control", "no-store")
    SECONDS.labels(label, response.status_code).observe(time.perf_counter() - started)
    return response


def _refusal(problem: Problem, headers: dict[str, str] | None = None) -> Response:
    body = problems.document(problem)
    return Response(
        msgspec.json.encode(body),
        body["status"],
        headers or problems.headers(problem),
        problems.MEDIA_TYPE,
    )
