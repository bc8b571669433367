"""All of a gateway's sockets: who gets which push, their heartbeats and their sessions."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

import msgspec
from prometheus_client import Gauge

from kermesse.core.v1 import matches_pb2 as pb
from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.background import until
from kermesse_core.bus import EVERYONE, NEWS, SESSION_NEWS, News
from kermesse_core.errors import Problem, Throttled
from kermesse_core.matches.naming import Push, push_subject
from kermesse_core.process import Process
from kermesse_core.rpc.limits import MAX_ITEMS
from kermesse_core.rpc.methods import Method, is_guest
from kermesse_core.telemetry.tracing import Span
from kermesse_gateway.door import Door
from kermesse_gateway.links.services import Services
from kermesse_gateway.settings import GatewaySettings
from kermesse_gateway.sockets import wire

if TYPE_CHECKING:
    from kermesse_gateway.sockets.client import Client

HEARTBEAT_SECONDS = 3
# A socket that has said nothing is pinged, then no longer counts as presence, then is closed.
PING_AFTER_SECONDS = 8
ABSENT_AFTER_SECONDS = 15
DEAD_AFTER_SECONDS = 45
MAX_HAND_ON_SECONDS = 10
_ANSWER_SECONDS = 3

SOCKETS = Gauge("kermesse_sockets", "Open WebSockets")

_ATTEND = Method(pb.DESCRIPTOR.services_by_name["Matches"].methods_by_name["Attend"])
_read_push = msgspec.msgpack.Decoder(Push).decode

Item = TypeVar("Item")


class Hub:
    def __init__(self, process: Process[GatewaySettings], door: Door, services: Services) -> None:
        self.settings = process.settings
        self.background = process.background
        self.door = door
        self.services = services
        self._bus = process.bus
        self._clients: set[Client] = set()
        self._by_account: dict[str, set[Client]] = {}
        self._by_place: dict[str, set[Client]] = {}
        self._watchers: dict[str, set[Client]] = {}
        self._subscriptions: dict[str, asyncio.Task[None]] = {}
        self._seqs: dict[str, int] = {}
        self._attending: asyncio.Task[None] | None = None
        self.background.every(HEARTBEAT_SECONDS, "heartbeats", self._beat)
        self.background.every(HEARTBEAT_SECONDS, "sessions", lambda: self._recheck(self._clients))

    async def start(self) -> None:
        await self._bus.listen(NEWS, self._news)

    async def hand_on(self) -> None:
        """Sends the clients to other gateways a few at a time, each once it has its answers."""
        clients, started = list(self._clients), time.monotonic()
        seconds = min(self.settings.drain_seconds, MAX_HAND_ON_SECONDS)
        for number, client in enumerate(clients):
            if (early := started + seconds * number / len(clients) - time.monotonic()) > 0:
                await asyncio.sleep(early)
            client.hand_on()
        await until(lambda: self._clients.isdisjoint(clients), _ANSWER_SECONDS)

    def arrive(self, client: "Client") -> bool:
        if len(self._clients) >= self.settings.max_sockets:
            return False
        self._clients.add(client)
        SOCKETS.set(len(self._clients))
        return True

    def sign_in(self, client: "Client") -> None:
        tabs = self._by_account.setdefault(client.caller.account_id, set())
        if len(tabs) >= self.settings.max_sockets_per_account:
            raise Throttled("TOO_MANY_SOCKETS", max=self.settings.max_sockets_per_account)
        tabs.add(client)
        self._by_place.setdefault(client.caller.place, set()).add(client)

    def leave(self, client: "Client") -> None:
        """Touches nothing of the account's other sockets."""
        self._clients.discard(client)
        SOCKETS.set(len(self._clients))
        _discard(self._by_account, client.caller.account_id, client)
        _discard(self._by_place, client.caller.place, client)
        for match_id in list(client.watching):
            self.unwatch(client, match_id)

    async def watch(self, client: "Client", match_id: str) -> None:
        if client not in self._clients:
            return
        client.watching.add(match_id)
        self._watchers.setdefault(match_id, set()).add(client)
        if match_id not in self._subscriptions:
            self._subscriptions[match_id] = self.background.spawn(self._subscribe(match_id))
        await self._subscriptions[match_id]

    def unwatch(self, client: "Client", match_id: str) -> None:
        """The subscription stays until the next heartbeat, in case of a reload."""
        client.watching.discard(match_id)
        _discard(self._watchers, match_id, client)

    async def _subscribe(self, match_id: str) -> None:
        await self._bus.listen(push_subject(match_id), self._push)
        await self._bus.flush()

    async def _push(self, message: bytes) -> None:
        push = _read_push(message)
        head = b'{"type":"push","match_id":"%b","seq":%d,"match":' % (
            push.match_id.encode(),
            push.seq,
        )
        with Span("push", push.traceparent):
            for client in list(self._watchers.get(push.match_id, ())):
                part = push.parts.get(client.caller.account_id)
                if part is None and not is_guest(client.caller):
                    part = push.public
                if part is not None:
                    client.send(b"%b%b}" % (head, part or b"null"))

    async def _news(self, message: bytes) -> None:
        news = msgspec.msgpack.decode(message, type=News)
        clients = [c for account in news.accounts for c in self._by_account.get(account, ())]
        if news.topic == SESSION_NEWS:
            self.door.sessions.forget(set(news.accounts))
            self.background.spawn(self._recheck(clients))
            return
        frame = msgspec.json.encode(
            {"type": "news", "topic": news.topic, "id": news.id, "body": msgspec.Raw(news.body)}
        )
        for client in {*clients, *self._room(news.room)}:
            if (
                client.digest
                and client.caller.account_id not in news.but
                and not is_guest(client.caller)
            ):
                client.send(frame)

    def _room(self, room: str) -> Iterable["Client"]:
        if room == EVERYONE:
            return self._clients
        kind, _, key = room.partition(":")
        return (self._by_place if kind == "place" else self._watchers).get(key, ())

    async def _recheck(self, clients: Iterable["Client"]) -> None:
        for batch in _batches([client for client in clients if client.digest]):
            callers = await self.door.sessions.check([client.digest for client in batch])
            for client, caller in zip(batch, callers, strict=True):
                if caller is None:
                    client.close(wire.NO_SESSION)
                else:
                    self._follow(client, caller)

    def _follow(self, client: "Client", caller: Caller) -> None:
        if caller.place != client.caller.place and client in self._clients:
            _discard(self._by_place, client.caller.place, client)
            self._by_place.setdefault(caller.place, set()).add(client)
        client.caller = caller

    async def _beat(self) -> None:
        for match_id, subscribed in list(self._subscriptions.items()):
            if match_id not in self._watchers and subscribed.done():
                del self._subscriptions[match_id]
                await self._bus.stop_listening(push_subject(match_id))

        now = time.monotonic()
        present = []
        for client in list(self._clients):
            silence = now - client.heard_at
            if silence > DEAD_AFTER_SECONDS:
                client.close(wire.TOO_SLOW)
            elif silence > PING_AFTER_SECONDS:
                client.ping()
            if client.digest and silence < ABSENT_AFTER_SECONDS:
                present.append(client)
                self.door.presence.touch(client.caller.account_id)

        # A game service that is slow to answer must not delay the heartbeat itself.
        if self._attending is None or self._attending.done():
            self._attending = self.background.spawn(self._attend(present))
        await asyncio.wait([self._attending], timeout=0.5)
        for batch in _batches([client for client in self._clients if client.digest]):
            for client in batch:
                seqs = {key: self._seqs[key] for key in client.watching if key in self._seqs}
                client.send(msgspec.json.encode({"type": "heartbeat", "seqs": seqs}))
            await asyncio.sleep(0)

    async def _attend(self, clients: Sequence["Client"]) -> None:
        by_service: dict[str, list[pb.Attendance]] = defaultdict(list)
        for match_id, account_id in {(m, c.caller.account_id) for c in clients for m in c.watching}:
            attendance = pb.Attendance(match_id=match_id, account_id=account_id)
            by_service[self.services.host_of(match_id)].append(attendance)
        seqs: dict[str, int] = {}
        for service, attendances in by_service.items():
            with suppress(Problem):
                for batch in _batches(attendances):
                    request = pb.AttendRequest(attendances=batch)
                    seqs.update((await self.services.call(_ATTEND, request, service=service)).seqs)
        self._seqs = seqs


def _discard(groups: dict[str, set["Client"]], key: str, client: "Client") -> None:
    if key in groups:
        groups[key].discard(client)
        if not groups[key]:
            del groups[key]


def _batches(items: list[Item]) -> Iterator[list[Item]]:
    return (items[first : first + MAX_ITEMS] for first in range(0, len(items), MAX_ITEMS))
