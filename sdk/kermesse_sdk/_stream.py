"""The WebSocket: one connection for all of a client's matches, opened again when it drops."""

import asyncio
import itertools
from contextlib import suppress
from typing import Any, Protocol

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed, WebSocketException

from kermesse_sdk import _retrying
from kermesse_sdk.errors import KermesseError, Problem, Unreachable

ANSWER_SECONDS = 12
_CONNECT_SECONDS = 5
_NO_SESSION = 4401
_MAX_FRAME_BYTES = 32 * 1024 * 1024


class Frame(msgspec.Struct):
    type: str
    ref: int | None = None
    match_id: str = ""
    seq: int = 0
    match: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)
    problem: dict[str, Any] = {}
    seqs: dict[str, int] = {}
    heartbeat_ms: int = 0


class Watcher(Protocol):
    def pushed(self, seq: int, match: msgspec.Raw) -> None: ...
    def latest_is(self, seq: int) -> None: ...
    def refresh(self) -> None: ...
    def fail(self, error: KermesseError) -> None: ...


_read = msgspec.json.Decoder(Frame).decode


def _send(connection: ClientConnection, frame: dict[str, Any]) -> None:
    # Unlike `send`, this neither waits nor raises: the reader notices a lost connection.
    broadcast([connection], msgspec.json.encode(frame).decode())


class Stream:
    def __init__(self, url: str, token: str) -> None:
        self.watchers: dict[str, Watcher] = {}
        # Set when the server hints that something of the account's has changed.
        self.news = asyncio.Event()
        self._url = f"ws{url.removeprefix('http')}/v1/stream"
        self._token = token
        self._refs = itertools.count(1)
        self._asked: dict[int, asyncio.Future[msgspec.Raw]] = {}
        self._connection: ClientConnection | None = None
        self._settled = asyncio.Event()
        self._ended: KermesseError | None = None
        self._silence = float(_CONNECT_SECONDS)
        self._task = asyncio.create_task(self._run())

    async def connected(self) -> ClientConnection:
        """One attempt."""
        if not self._settled.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._settled.wait(), ANSWER_SECONDS)
        if self._connection is None:
            raise self._ended or Unreachable(f"no connection to {self._url}")
        return self._connection

    async def ask(self, frame: dict[str, Any]) -> msgspec.Raw:
        """One attempt. Returns the reply's match."""
        connection, ref = await self.connected(), next(self._refs)
        self._asked[ref] = asyncio.get_running_loop().create_future()
        try:
            _send(connection, {**frame, "ref": ref})
            async with asyncio.timeout(ANSWER_SECONDS):
                return await self._asked[ref]
        except TimeoutError as error:
            raise Unreachable(f"no answer from {self._url}") from error
        finally:
            del self._asked[ref]

    def unwatch(self, match_id: str) -> None:
        if self.watchers.pop(match_id, None) and self._connection:
            _send(self._connection, {"type": "unwatch", "match_id": match_id})

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        self._end(KermesseError("the client was closed"))

    async def _run(self) -> None:
        pauses = _retrying.delays()
        while True:
            try:
                await self._converse()
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code == _NO_SESSION:
                    self._end(Problem({"status": 401, "reason": "SESSION_ENDED"}))
                    return
            except (OSError, EOFError, WebSocketException):
                pass
            if self._connection:
                pauses = _retrying.delays()
            self._connection = None
            self._settled.clear()
            self._fail_asked(Unreachable("the connection dropped"))
            await asyncio.sleep(next(pauses))

    async def _converse(self) -> None:
        async with connect(
            self._url,
            additional_headers={"Authorization": f"Bearer {self._token}"},
            compression=None,
            open_timeout=_CONNECT_SECONDS,
            close_timeout=0.5,
            ping_interval=None,
            max_size=_MAX_FRAME_BYTES,
        ) as connection:
            loop = asyncio.get_running_loop()
            async with asyncio.timeout(self._silence) as silence:
                while True:
                    frame = _read(await connection.recv(decode=False))
                    if frame.type == "welcome":
                        self._welcome(connection, frame)
                    else:
                        self._take(frame)
                    if frame.type in ("welcome", "heartbeat"):
                        silence.reschedule(loop.time() + self._silence)

    def _welcome(self, connection: ClientConnection, frame: Frame) -> None:
        self._silence = 2 * frame.heartbeat_ms / 1000 + 1
        self._connection = connection
        self._settled.set()
        self.news.set()
        for watcher in self.watchers.values():
            watcher.refresh()

    def _take(self, frame: Frame) -> None:
        if frame.type == "push" and frame.match_id in self.watchers:
            self.watchers[frame.match_id].pushed(frame.seq, frame.match)
        elif frame.type == "heartbeat":
            for match_id in frame.seqs.keys() & self.watchers.keys():
                self.watchers[match_id].latest_is(frame.seqs[match_id])
        elif frame.type == "news":
            self.news.set()
        elif (asked := self._asked.get(frame.ref or 0)) and not asked.done():
            if frame.type == "reply":
                asked.set_result(frame.match)
            else:
                asked.set_exception(Problem(frame.problem))

    def _end(self, error: KermesseError) -> None:
        self._ended, self._connection = error, None
        self._settled.set()
        self._fail_asked(error)
        for watcher in self.watchers.values():
            watcher.fail(error)

    def _fail_asked(self, error: KermesseError) -> None:
        for asked in self._asked.values():
            if not asked.done():
                asked.set_exception(error)
