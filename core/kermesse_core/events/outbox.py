"""A service's own events: written with the fact, numbered after the commit, then published."""

from google.protobuf.message import Message

from kermesse.core.v1 import events_pb2 as pb
from kermesse_core import crashpoints
from kermesse_core.background import Background
from kermesse_core.bus import MAX_MESSAGE_BYTES, Bus
from kermesse_core.database import Database, Row, Transaction
from kermesse_core.rpc.context import Context
from kermesse_core.telemetry import tracing

PAGE = 200
MAX_EVENT_BYTES = 64 * 1024


def subject(producer: str) -> str:
    return f"events.{producer}"


def encode(event: Message) -> tuple[str, bytes]:
    payload = event.SerializeToString()
    assert len(payload) <= MAX_EVENT_BYTES, f"{event.DESCRIPTOR.name} is too large for an event"
    return event.DESCRIPTOR.full_name, payload


class Outbox:
    def __init__(self, service: str, db: Database, bus: Bus, background: Background) -> None:
        self._subject = subject(service)
        self._db = db
        self._bus = bus
        self._relay = background.every(1, "relay", self._publish)

    async def add(self, tx: Transaction, event: Message) -> None:
        kind, payload = encode(event)
        await tx.execute(
            "INSERT INTO outbox (type, payload, traceparent)"
            " VALUES (%(type)s, %(payload)s, %(traceparent)s)",
            {"type": kind, "payload": payload, "traceparent": tracing.traceparent()},
        )
        tx.after_commit(self.wake)

    def wake(self) -> None:
        self._relay.wake()

    async def ListEvents(self, request: pb.ListEventsRequest, _: Context) -> pb.ListEventsResponse:
        rows = await self._db.rows(
            """
            SELECT position, type, payload, traceparent FROM events
            WHERE position > %(after)s ORDER BY position LIMIT %(page)s
            """,
            {"after": request.after, "page": PAGE},
        )
        return _page(rows, await self._head())

    async def FlushEvents(self, _: pb.FlushEventsRequest, __: Context) -> pb.FlushEventsResponse:
        last = {"id": await self._db.value("SELECT max(id) FROM outbox")}
        while await self._db.value("SELECT true FROM outbox WHERE id <= %(id)s LIMIT 1", last):
            await self._publish()
        return pb.FlushEventsResponse(head=await self._head())

    async def _head(self) -> int:
        return int(await self._db.value("SELECT coalesce(max(position), 0) FROM events"))

    async def _publish(self) -> None:
        rows = await self._db.rows(
            "SELECT position, type, payload, traceparent FROM number_events(%(page)s)"
            " ORDER BY position",
            {"page": PAGE},
        )
        if not rows:
            return
        crashpoints.reach("relay.before_publish")
        page = _page(rows, rows[-1].position)
        if page.ByteSize() > MAX_MESSAGE_BYTES:
            page.ClearField("events")  # the head alone sends consumers to ListEvents
        self._bus.send(self._subject, page.SerializeToString())
        if len(rows) == PAGE:
            self.wake()


def _page(rows: list[Row], head: int) -> pb.ListEventsResponse:
    return pb.ListEventsResponse(events=[pb.Event(**row._asdict()) for row in rows], head=head)
