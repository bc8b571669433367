"""Every call that the gateway makes: routed to its service, and moved on if a replica fails."""

import time
from functools import cache
from typing import Any

from google.protobuf.message import Message
from prometheus_client import Histogram

from kermesse.core.v1 import link_pb2 as pb
from kermesse_core.background import Background
from kermesse_core.errors import NotFound, Problem, Unavailable
from kermesse_core.matches.naming import game_of
from kermesse_core.rpc import wire
from kermesse_core.rpc.client import Peers, addresses
from kermesse_core.rpc.dispatch import BUCKETS
from kermesse_core.rpc.identity import Identity
from kermesse_core.rpc.methods import Method
from kermesse_core.telemetry import tracing
from kermesse_gateway.admission import Admission
from kermesse_gateway.links.replicas import Replicas
from kermesse_gateway.settings import GatewaySettings

DEADLINE_SECONDS = 10
PING_SECONDS = 0.5
ATTEMPTS = 3
_MOVE = "Matches/SendCommand"

MOVES = Histogram(
    "kermesse_move_seconds",
    "Players' commands, by socket or HTTP",
    ["game", "code"],
    buckets=BUCKETS,
)
_timer = cache(MOVES.labels)


class Services:
    def __init__(self, settings: GatewaySettings, background: Background) -> None:
        identity = Identity(settings, "gateway")
        self._games = settings.games
        # A download has a call of its own, whose flow control holds up no move.
        self._peers = Peers(settings, "gateway")
        self._reached_all = False
        self._admission = Admission(settings.slow_move_ms, background)
        self._replicas = {
            name: Replicas(name, addresses(settings, name), identity, background)
            for name in {*settings.services, *settings.games.values(), "social"}
        }
        # A counter that first appears at 1 would hide that failure from `rate`.
        for game in settings.games:
            for code in ("OK", "INTERNAL", "UNAVAILABLE"):
                _timer(game, code)
        background.every(PING_SECONDS, "pings", self._tick)

    def missing(self) -> list[str]:
        return sorted(name for name, replicas in self._replicas.items() if not replicas.ready)

    def awaited(self) -> list[str]:
        """What readiness waits for. Once all have been reached, one game that is down does not
        take the gateway away from the others' players."""
        missing, hosts = self.missing(), set(self._games.values())
        self._reached_all = self._reached_all or not missing
        spared = hosts if self._reached_all and hosts.difference(missing) else ()
        return [name for name in missing if name not in spared]

    def host_of(self, match_id: str) -> str:
        if service := self._games.get(game_of(match_id)):
            return service
        raise NotFound("MATCH_NOT_FOUND")

    async def call(
        self, method: Method, request: Message, caller: pb.Caller | None = None, service: str = ""
    ) -> Any:
        """Returns the response or raises the problem. Every rpc is safe to send twice."""
        if method.access.new_work:
            joins = bool(getattr(request, method.access.joins, ""))
            async with self._admission.new_work(joins=joins):
                return await self._send(method, request, caller, service)
        if method.name == _MOVE and caller:
            return await self._move(method, request, caller)
        return await self._send(method, request, caller, service)

    async def _move(self, method: Method, request: Any, caller: pb.Caller) -> Any:
        # An unknown game is refused here, before it can become a label.
        service, game = self.host_of(request.match_id), request.match_id.partition("-")[0]
        tracing.tag("kermesse.match_id", request.match_id)
        started = time.monotonic()
        try:
            response = await self._send(method, request, caller, service)
        except Problem as problem:
            _timer(game, problem.code.name).observe(time.monotonic() - started)
            raise
        seconds = time.monotonic() - started
        _timer(game, "OK").observe(seconds)
        self._admission.move_took(caller.account_id, seconds)
        return response

    def download(self, method: Method, request: Message, caller: pb.Caller | None) -> Any:
        """A generator of the file's parts. Closing it ends the call."""
        service = self._owner(method, request, getattr(request, "match_id", ""))
        call = self._peers.channel(service, caller).unary_stream(
            method.path,
            request_serializer=method.request.SerializeToString,
            response_deserializer=method.response.FromString,
        )
        return call(request)

    async def close(self) -> None:
        await self._peers.close()

    async def _send(
        self, method: Method, request: Message, caller: pb.Caller | None, service: str
    ) -> Any:
        key = getattr(request, "match_id", "")
        service = service or self._owner(method, request, key)
        replicas = self._replicas.get(service)
        deadline = time.monotonic() + DEADLINE_SECONDS
        for _ in range(ATTEMPTS):
            stream = replicas.choose(key) if replicas else None
            left = deadline - time.monotonic()
            if stream is None or left <= 0:
                break
            call = pb.Call(
                method=method.path,
                request=request.SerializeToString(),
                caller=caller,
                timeout_ms=int(left * 1000),
                traceparent=tracing.traceparent(),
            )
            if answer := await stream.send(call, deadline):
                if answer.HasField("problem"):
                    raise wire.unpack(answer.problem)
                return method.response.FromString(answer.response)
        raise Unavailable("UNAVAILABLE", service=service)

    def _owner(self, method: Method, request: Any, match_id: str) -> str:
        """A package names its service, except core's, whose rpcs go to the game's or town's."""
        package = method.path.split(".", 2)[1]
        if package != "core":
            return package
        if match_id:
            return self.host_of(match_id)
        if method.name.startswith("Operations/"):
            if request.service not in self._replicas:
                raise NotFound("SERVICE_NOT_FOUND")
            return str(request.service)
        if method.name.startswith("Rulesets/"):
            return self._games.get(request.ruleset, "social")
        if service := self._games.get(request.game):
            return service
        raise NotFound("GAME_NOT_FOUND")

    async def _tick(self) -> None:
        # Without social nobody can show a token, and without matchmaking nobody learns of the
        # match that has just begun for him. So players are shut out as if we were down.
        serving = not {"social", "matchmaking"}.intersection(self.missing())
        for replicas in self._replicas.values():
            replicas.tick(serving=serving)
