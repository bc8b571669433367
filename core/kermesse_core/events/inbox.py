"""Other services' events: each takes effect once, in the transaction that stores its position."""

import math
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from google.protobuf.message import Message
from prometheus_client import Gauge

from kermesse.core.v1 import events_pb2 as pb
from kermesse.core.v1.events_pb2_grpc import EventsStub
from kermesse_core import crashpoints
from kermesse_core.background import Background
from kermesse_core.bus import Bus
from kermesse_core.database import Database, Transaction
from kermesse_core.errors import Throttled, Unavailable
from kermesse_core.events import outbox
from kermesse_core.parked import Parking, describe
from kermesse_core.rpc.client import Peers
from kermesse_core.telemetry.logs import log
from kermesse_core.telemetry.tracing import Span

ATTEMPTS = 3
CATCH_UP_SECONDS = 2

LAG = Gauge("kermesse_event_lag", "Events that a producer has and we have not", ["producer"])
AHEAD = Gauge(
    "kermesse_event_consumer_ahead", "1 while our position is past the producer's", ["producer"]
)

Payload = TypeVar("Payload", bound=Message)
Handler = Callable[[Transaction, Payload], Awaitable[None]]


class Inbox:
    def __init__(
        self,
        service: str,
        db: Database,
        bus: Bus,
        peers: Peers,
        parking: Parking,
        background: Background,
    ) -> None:
        self._service = service
        self._bus = bus
        self._feeds: dict[str, _Feed] = {}
        self._new_feed = partial(_Feed, db=db, peers=peers, parking=parking, background=background)
        parking.on_retry("event", self._retry)

    async def on(self, producer: str, kind: type[Payload], handler: Handler[Payload]) -> None:
        """A handler writes to its own database only: later events wait while it runs."""
        if producer not in self._feeds:
            feed = self._feeds[producer] = self._new_feed(producer)
            await self._bus.listen(outbox.subject(producer), feed.hear, queue=self._service)
        self._feeds[producer].handlers.setdefault(kind.DESCRIPTOR.full_name, []).append(
            (kind, handler)
        )

    async def catch_up(self, producer: str) -> None:
        """Returns once all that the producer had committed has taken effect here, or is parked."""
        await self._feeds[producer].drain()

    async def _retry(self, tx: Transaction, key: str, payload: bytes) -> None:
        await self._feeds[key.partition(":")[0]].handle(tx, pb.Event.FromString(payload))


class _Feed:
    """One producer's events."""

    def __init__(
        self, producer: str, db: Database, peers: Peers, parking: Parking, background: Background
    ) -> None:
        self.handlers: dict[str, list[tuple[type[Message], Handler[Any]]]] = {}
        self._producer = producer
        self._db = db
        self._source = EventsStub(peers.channel(producer))
        self._parking = parking
        self._heard: deque[pb.ListEventsResponse] = deque(maxlen=100)
        self._catch_up_at = 0.0
        self._loop = background.every(CATCH_UP_SECONDS, f"events of {producer}", self._advance)

    async def hear(self, message: bytes) -> None:
        self._heard.append(pb.ListEventsResponse.FromString(message))
        self._loop.wake()

    async def handle(self, tx: Transaction, event: pb.Event) -> None:
        with Span(f"event {event.type}", event.traceparent):
            for kind, handler in self.handlers[event.type]:
                await handler(tx, kind.FromString(event.payload))

    async def drain(self) -> None:
        head = (await self._source.FlushEvents(pb.FlushEventsRequest())).head
        await self._catch_up(until=head)

    async def _advance(self) -> None:
        if self._heard:
            pages = list(self._heard)
            self._heard.clear()
            catch_up_at, self._catch_up_at = self._catch_up_at, 0.0
            position = await self._apply([event for page in pages for event in page.events])
            if position >= max(page.head for page in pages):
                self._catch_up_at = catch_up_at
        if time.monotonic() >= self._catch_up_at:
            await self._catch_up()
            self._catch_up_at = time.monotonic() + CATCH_UP_SECONDS * 0.9

    async def _catch_up(self, until: float = math.inf) -> None:
        position = await self._db.value(
            "SELECT coalesce(max(position), 0) FROM positions WHERE producer = %(producer)s",
            {"producer": self._producer},
        )
        while position < until:
            page = await self._source.ListEvents(pb.ListEventsRequest(after=position))
            LAG.labels(self._producer).set(max(page.head - position, 0))
            AHEAD.labels(self._producer).set(position > page.head)
            if position > page.head:
                log.error(
                    "ahead of the producer: was its database restored alone?",
                    producer=self._producer,
                    position=position,
                    head=page.head,
                )
            if not page.events:
                return
            position = await self._apply(list(page.events))

    async def _apply(self, events: list[pb.Event]) -> int:
        """Applies those that continue the stored position, and returns the new one."""
        async with self._db.transaction() as tx:
            position: int = await tx.value(
                """
                INSERT INTO positions VALUES (%(producer)s, 0)
                ON CONFLICT (producer) DO UPDATE SET position = positions.position
                RETURNING position
                """,
                {"producer": self._producer},
            )
            for event in events:
                if event.position == position + 1:
                    position += 1
                    if event.type in self.handlers:
                        await self._handle_or_park(tx, event)
                        crashpoints.reach("consumer.before_commit")
            await tx.execute(
                "UPDATE positions SET position = %(position)s WHERE producer = %(producer)s",
                {"producer": self._producer, "position": position},
            )
        return position

    async def _handle_or_park(self, tx: Transaction, event: pb.Event) -> None:
        for _ in range(ATTEMPTS):
            try:
                async with tx.savepoint():
                    return await self.handle(tx, event)
            except (Unavailable, Throttled):
                raise
            except Exception as error:
                log.exception("event failed", producer=self._producer, position=event.position)
                failure = describe(error)
        key = f"{self._producer}:{event.position}"
        return await self._parking.park(tx, "event", key, failure, event.SerializeToString())
