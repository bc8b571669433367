"""NATS. Whatever goes this way may be lost, and is made up for from PostgreSQL."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.errors import ConnectionClosedError
from nats.errors import Error as NatsError
from prometheus_client import Counter

from kermesse_core.background import Background, until
from kermesse_core.ids import new_id
from kermesse_core.telemetry.logs import log

# What NATS carries in one message, less room for a header.
MAX_MESSAGE_BYTES = 1024 * 1024 - 1024
MAX_PARTS = 16
NEWS = "news"
# The topic that gateways keep to themselves: check these players' sessions again now.
SESSION_NEWS = "session"
EVERYONE = "everyone"
_MAX_UNSENT = 20_000
_MAX_UNREAD = 5000
_MAX_INCOMPLETE = 8
_PARTING_SECONDS = 1
_FIRST_ANSWER_SECONDS = 5
_RETRY_SECONDS = 0.25
_WATCH_SECONDS = 0.5
# How long the library may try, before we start afresh.
_RECONNECT_SECONDS = 10

DROPPED = Counter("kermesse_bus_dropped_total", "Messages that could not be handed to NATS")

Listener = Callable[[bytes], Awaitable[None]]


class News(msgspec.Struct, frozen=True, array_like=True):
    """A hint to open pages: those of these players, and those in a room.

    A room is `EVERYONE`, `place_room(…)` or `match_room(…)`.
    """

    accounts: list[str]
    topic: str
    id: str = ""
    # JSON that saves the page a fetch. Gateways forward it unopened.
    body: bytes = b"null"
    room: str = ""
    but: frozenset[str] = frozenset()


def place_room(place: str) -> str:
    return f"place:{place}"


def match_room(match_id: str) -> str:
    return f"match:{match_id}"


@dataclass
class _Interest:
    listener: Listener
    queue: str
    subscription: Subscription | None = None
    incomplete: dict[str, list[bytes]] = field(default_factory=dict)

    def assemble(self, message: Msg) -> bytes | None:
        """The whole of a message that came in parts, once its last part is here."""
        if not message.headers:
            return message.data
        name, count = message.headers["Whole"], int(message.headers["Parts"])
        parts = self.incomplete.setdefault(name, [])
        parts.append(message.data)
        if len(parts) == count:
            return b"".join(self.incomplete.pop(name))
        if len(self.incomplete) > _MAX_INCOMPLETE:  # some part of the oldest was lost
            del self.incomplete[next(iter(self.incomplete))]
        return None


class Bus:
    """Never blocks a sender, and connects and reconnects by itself."""

    def __init__(self, url: str, namespace: str, background: Background) -> None:
        self._url = url
        self._prefix = f"{namespace}."
        self._client = Client()
        self._interests: dict[str, _Interest] = {}
        self._unsent: deque[tuple[str, bytes]] = deque()
        self._has_unsent = asyncio.Event()
        self._started = False
        self._complained = False
        self._turned_away = False
        self._found_nobody = False
        self._was_connected = asyncio.Event()
        background.spawn(self._stay_connected())
        background.spawn(self._send_all())

    @property
    def connected(self) -> bool:
        return self._started and self._client.is_connected

    async def is_turned_away(self) -> bool:
        """Whether NATS refuses us. An attempt that timed out or was cut says nothing."""
        await until(
            lambda: self._started or self._turned_away or self._found_nobody, _FIRST_ANSWER_SECONDS
        )
        return self._turned_away and not self._started

    def send(self, subject: str, message: bytes) -> None:
        """Past `MAX_MESSAGE_BYTES` it goes in parts, which a queue group would scatter."""
        if len(self._unsent) >= _MAX_UNSENT or len(message) > MAX_PARTS * MAX_MESSAGE_BYTES:
            DROPPED.inc()
            return
        self._unsent.append((subject, message))
        self._has_unsent.set()

    def tell(self, accounts: Iterable[str], topic: str, about: str = "") -> None:
        self.spread(News(list(accounts), topic, about))

    def spread(self, news: News) -> None:
        self.send(NEWS, msgspec.msgpack.encode(news))

    async def listen(self, subject: str, listener: Listener, *, queue: str = "") -> None:
        """One listener a subject. Among listeners that share a `queue`, one gets each message."""
        interest = self._interests[subject] = _Interest(listener, queue)
        if self._started:
            await self._subscribe(subject, interest)

    async def stop_listening(self, subject: str) -> None:
        interest = self._interests.pop(subject)
        if interest.subscription:
            with suppress(NatsError):
                await interest.subscription.unsubscribe()

    async def take_the_rest(self, subject: str) -> None:
        """Stops listening, but first hears what the server has already sent us."""
        interest = self._interests.pop(subject)
        if interest.subscription and self.connected:
            rest = interest.subscription.drain()  # type: ignore[no-untyped-call]
            with suppress(NatsError, TimeoutError):
                await asyncio.wait_for(rest, _PARTING_SECONDS)

    async def send_the_rest(self) -> None:
        await until(lambda: not (self._unsent and self.connected), _PARTING_SECONDS)
        await self.flush()

    async def flush(self) -> None:
        """Waits, briefly, until the server knows of our subscriptions."""
        if self.connected:
            with suppress(NatsError, TimeoutError):
                # nats-py writes its PING ahead of what it has buffered, so one proves nothing.
                for _ in range(2):
                    await self._client.flush(timeout=1)

    async def close(self) -> None:
        if self._started:
            with suppress(NatsError, OSError, TimeoutError):
                await asyncio.wait_for(self._client.close(), 1)

    async def _stay_connected(self) -> None:
        """nats-py reconnects by itself, but stops for good after most of the server's errors,
        or when a firewall refuses it, and can hang on a connection that takes no more bytes."""
        while True:
            try:
                await self._connect()
                while await self._is_holding():
                    await asyncio.sleep(_WATCH_SECONDS)
            except OSError as error:
                await self._on_error(error)
            await self.close()
            self._started, self._client = False, Client()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _is_holding(self) -> bool:
        give_up_at = time.monotonic() + _RECONNECT_SECONDS
        while self._client.is_reconnecting and time.monotonic() < give_up_at:
            await asyncio.sleep(_WATCH_SECONDS)
        return self._client.is_connected

    async def _connect(self) -> None:
        await self._client.connect(
            self._url,
            max_reconnect_attempts=-1,
            reconnect_time_wait=_RETRY_SECONDS,  # type: ignore[arg-type]
            ping_interval=5,
            flush_timeout=1,
            error_cb=self._on_error,
            reconnected_cb=self._on_reconnect,
        )
        if self._client.max_payload <= MAX_MESSAGE_BYTES:
            log.error("NATS needs a max_payload of 1 MiB", has=self._client.max_payload)
        if self._was_connected.is_set():
            await self._on_reconnect()
        self._started = True
        self._was_connected.set()
        for subject, interest in list(self._interests.items()):
            await self._subscribe(subject, interest)

    async def _send_all(self) -> None:
        await self._was_connected.wait()
        while True:
            await self._has_unsent.wait()
            self._has_unsent.clear()
            while self._unsent:
                subject, message = self._unsent.popleft()
                try:
                    await self._publish(self._prefix + subject, message)
                except (NatsError, OSError):
                    DROPPED.inc()

    async def _publish(self, subject: str, message: bytes) -> None:
        if not self._started:
            raise ConnectionClosedError
        if len(message) <= MAX_MESSAGE_BYTES:
            await self._client.publish(subject, message)
            return
        starts = range(0, len(message), MAX_MESSAGE_BYTES)
        headers = {"Whole": new_id(), "Parts": str(len(starts))}
        for start in starts:
            part = message[start : start + MAX_MESSAGE_BYTES]
            await self._client.publish(subject, part, headers=headers)

    async def _subscribe(self, subject: str, interest: _Interest) -> None:
        async def deliver(message: Msg) -> None:
            try:
                if (whole := interest.assemble(message)) is not None:
                    await interest.listener(whole)
            except Exception:
                log.exception("listener failed", subject=subject)

        with suppress(ConnectionClosedError):  # the next connection subscribes to everything
            subscription = await self._client.subscribe(
                self._prefix + subject, interest.queue, deliver, pending_msgs_limit=_MAX_UNREAD
            )
            if self._interests.get(subject) is interest:
                interest.subscription = subscription
            else:
                await subscription.unsubscribe()

    async def _on_error(self, error: Exception) -> None:
        self._turned_away |= "authorization violation" in str(error).lower()
        self._found_nobody |= isinstance(error, ConnectionRefusedError)
        if not self._complained:
            log.warning("trouble with NATS", cause=repr(error))
        self._complained = True

    async def _on_reconnect(self) -> None:
        self._complained = False
        log.info("NATS is back")
