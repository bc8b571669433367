"""One client's conversation on the socket: hello, watches and commands."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from prometheus_client import Counter
from websockets.datastructures import Headers

from kermesse.core.v1 import matches_pb2 as pb
from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.errors import (
    Internal,
    Invalid,
    Problem,
    Refused,
    Throttled,
    Unauthenticated,
    Unavailable,
)
from kermesse_core.rpc import protojson
from kermesse_core.rpc.methods import Method
from kermesse_core.telemetry.logs import log
from kermesse_core.telemetry.tracing import Span
from kermesse_gateway import parsing, problems
from kermesse_gateway.sessions import digest_of
from kermesse_gateway.settings import READ_SECONDS
from kermesse_gateway.sockets import wire
from kermesse_gateway.sockets.hub import HEARTBEAT_SECONDS, Hub

MAX_IN_FLIGHT = 32
MAX_WATCHES = 20
BURST_SECONDS = 3
TEST_MODE_FRAMES_PER_SECOND = 100_000

PROBLEMS = Counter("kermesse_socket_problems_total", "Frames refused", ["code"])

_METHODS = pb.DESCRIPTOR.services_by_name["Matches"].methods_by_name
_GET_MATCH = Method(_METHODS["GetMatch"])
_SEND_COMMAND = Method(_METHODS["SendCommand"])
_CLOSE_CODES = {Unauthenticated: wire.NO_SESSION, Throttled: wire.TOO_MUCH}
_TURNS: WeakValueDictionary[tuple["Client", str], asyncio.Lock] = WeakValueDictionary()

Fields = dict[str, Any]


class Client(wire.Wire):
    def __init__(self, hub: Hub, *, server_state: Any, **_: Any) -> None:
        super().__init__(server_state.connections)
        self.caller = Caller()
        self.digest = ""
        self.watching: set[str] = set()
        self._hub = hub
        self._address = ""
        self._greeting: asyncio.Task[None] | None = None
        self._hello_timer: asyncio.TimerHandle | None = None
        self._in_flight = 0
        self._leaving = False
        settings = hub.settings
        self._rate = (
            TEST_MODE_FRAMES_PER_SECOND if settings.test_mode else settings.frames_per_second
        )
        self._allowance = float(self._rate * BURST_SECONDS)
        self._allowed_at = time.monotonic()

    def opened(self, peer: str, headers: Headers) -> None:
        self._address = self._hub.door.rates.address(peer, headers.get_all("x-forwarded-for"))
        if not self._hub.arrive(self):
            self._dismiss(Throttled("TOO_MANY_SOCKETS", max=self._hub.settings.max_sockets))
        elif given := headers.get_all("authorization"):
            self._greeting = self._hub.background.spawn(self._greet(parsing.bearer(given[0])))
        else:
            self._hello_timer = asyncio.get_running_loop().call_later(
                READ_SECONDS, self._dismiss, Unauthenticated("TOKEN_REQUIRED")
            )
            self._hub.background.spawn(self._count_stranger())

    def closed(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
        self._hub.leave(self)

    def hand_on(self) -> None:
        """What the client sends from now on, it will send again on its next socket."""
        self._leaving = True
        if not self._in_flight:
            self.close(wire.RESTARTING)

    def allows_frame(self) -> bool:
        """Past its rate a client is refused, and as far past it again it is closed."""
        burst = self._rate * BURST_SECONDS
        earned = (self.heard_at - self._allowed_at) * self._rate
        self._allowance = min(self._allowance + earned, burst) - 1
        self._allowed_at = self.heard_at
        return self._allowance > -burst

    def received(self, message: bytes) -> None:
        if self._leaving:
            return
        ref = None
        try:
            fields = parsing.json_object(message)
            given = fields.pop("ref", None)
            if given is not None and (type(given) is not int or abs(given) >= 2**53):
                raise Invalid("WRONG_TYPE", field="ref", expected="integer")
            ref = given
            if self._allowance < 0:
                raise Throttled("RATE_LIMITED", limit=f"{self._rate}/second", retry_after=1)
            self._route(fields.pop("type", None), ref, fields)
        except Problem as problem:
            self._refuse(ref, problem)

    def _route(self, kind: object, ref: int | None, fields: Fields) -> None:
        if kind == "hello":
            if self._greeting or self.digest:
                raise Refused("ALREADY_GREETED")
            token = fields.get("token")
            self._greeting = self._hub.background.spawn(
                self._greet(token if isinstance(token, str) else "")
            )
            return
        action = _ACTIONS.get(kind) if isinstance(kind, str) else None
        if action is None:
            raise Invalid("UNKNOWN_FRAME", types=["hello", *_ACTIONS])
        if not (self._greeting or self.digest):
            raise Unauthenticated("TOKEN_REQUIRED")
        if self._in_flight >= MAX_IN_FLIGHT:
            raise Throttled("BUSY", max=MAX_IN_FLIGHT)
        self._in_flight += 1
        self._hub.background.spawn(self._serve(f"socket {kind}", action, ref, fields))

    async def _count_stranger(self) -> None:
        try:
            await self._hub.door.rates.count("anonymous", self._address)
        except Throttled as problem:
            self._dismiss(problem)

    async def _greet(self, token: str) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None
        with Span("socket hello"):
            try:
                self.caller = await self._hub.door.admit(token, self._address)
                if not self.is_open:
                    return
                self._hub.sign_in(self)
            except Problem as problem:
                self._dismiss(problem)
                return
        self.digest, self._greeting = digest_of(token), None
        welcome = {
            "type": "welcome",
            "account_id": self.caller.account_id,
            "heartbeat_ms": HEARTBEAT_SECONDS * 1000,
        }
        self.send(msgspec.json.encode(welcome))

    async def _serve(self, name: str, action: "Action", ref: int | None, fields: Fields) -> None:
        with Span(name):
            try:
                if self._greeting:  # frames may follow the hello without waiting for the welcome
                    await self._greeting
                if self.digest and (match := await action(self, fields)):
                    head = b'{"type":"reply","ref":%b,"match":' % msgspec.json.encode(ref)
                    self.send(head + protojson.dumps(match) + b"}")
            except Problem as problem:
                self._refuse(ref, problem)
            except Exception:
                log.exception("frame failed")
                self._refuse(ref, Internal("INTERNAL"))
            finally:
                self._in_flight -= 1
                if self._leaving:
                    self.hand_on()

    async def _command(self, fields: Fields) -> pb.Match:
        match: pb.Match = await self._hub.services.call(
            _SEND_COMMAND, _request(_SEND_COMMAND, {"at_once": True, **fields}), self.caller
        )
        return match

    async def _watch(self, fields: Fields) -> pb.Match:
        request = _request(_GET_MATCH, fields)
        self._hub.services.host_of(request.match_id)
        async with self._turn_at(request.match_id):
            if request.match_id not in self.watching:
                if len(self.watching) >= MAX_WATCHES:
                    raise Refused("TOO_MANY_WATCHES", max=MAX_WATCHES)
                return await self._fetch(request, is_new=True)
        return await self._fetch(request, is_new=False)

    async def _fetch(self, request: pb.GetMatchRequest, *, is_new: bool) -> pb.Match:
        # Subscribed first, so that no step can fall between the view and the pushes.
        await self._hub.watch(self, request.match_id)
        try:
            match: pb.Match = await self._hub.services.call(_GET_MATCH, request, self.caller)
        except Problem as problem:
            if is_new or not isinstance(problem, Unavailable | Throttled):
                self._hub.unwatch(self, request.match_id)
            raise
        return match

    async def _unwatch(self, fields: Fields) -> None:
        match_id = _request(_GET_MATCH, fields).match_id
        async with self._turn_at(match_id):
            self._hub.unwatch(self, match_id)

    def _turn_at(self, match_id: str) -> asyncio.Lock:
        """A first watch that fails is undone, so later frames about its match wait for it."""
        return _TURNS.setdefault((self, match_id), asyncio.Lock())

    def _refuse(self, ref: int | None, problem: Problem) -> None:
        PROBLEMS.labels(problem.code.name).inc()
        frame = {"type": "problem", "ref": ref, "problem": problems.document(problem)}
        self.send(msgspec.json.encode(frame))

    def _dismiss(self, problem: Problem) -> None:
        self._refuse(None, problem)
        self.close(_CLOSE_CODES.get(type(problem), wire.TRY_LATER))


Action = Callable[[Client, Fields], Awaitable[pb.Match | None]]
_ACTIONS: dict[str, Action] = {
    "command": Client._command,
    "watch": Client._watch,
    "unwatch": Client._unwatch,
}


def _request(method: Method, fields: Fields) -> Any:
    request = protojson.build(method.request, fields)
    method.check_limits(request)
    return request
