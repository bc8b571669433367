"""A match as it goes on, kept up to date across lost pushes and lost connections."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, get_args

import msgspec

from kermesse_sdk._retrying import Retrier
from kermesse_sdk._stream import Stream
from kermesse_sdk.errors import KermesseError
from kermesse_sdk.models import Command, Match, Record, Replay, View

__all__ = ["Game", "LiveMatch"]

_MAX_UNREAD_UPDATES = 1000


@dataclass(frozen=True)
class Game(Generic[View, Command, Record]):
    """A game's name and types. `Game("name", Any, Any, Any)` plays it with plain dicts."""

    name: str
    view: Any
    command: Any
    record: Any
    # Ties a legal command to the turn that offers it, so that a late retry cannot land on another.
    pin: Callable[[View, Command], Command] = lambda _, command: command
    # False for a command that is always legal, such as giving up, and so makes no turn.
    is_move: Callable[[Command], bool] = lambda _: True

    def read_match(self, document: msgspec.Raw) -> Match[View, Command, Record]:
        try:
            match = self._decoder.decode(document)
        except msgspec.ValidationError:
            plain = msgspec.json.decode(document)
            plain["legal"] = _known(plain["legal"], self.command)
            plain["records"] = _known(plain["records"], self.record)
            match = msgspec.convert(plain, self._decoder.type)
        match.legal[:] = [self.pin(match.view, command) for command in match.legal]
        return match

    def read_replay(self, plain: Any) -> Replay[Record]:
        for step in plain["steps"]:
            step["records"] = _known(step["records"], self.record)
        replay: Any = Replay
        kind: type[Replay[Record]] = replay[self.record]
        return msgspec.convert(plain, kind)

    @cached_property
    def _decoder(self) -> msgspec.json.Decoder[Match[View, Command, Record]]:
        match: Any = Match
        return msgspec.json.Decoder(match[self.view, self.command, self.record])


def _known(items: list[Any], union: Any) -> list[Any]:
    """Without the kinds of command or record that a later server has added."""
    if union is Any:
        return items
    tags = {kind.__struct_config__.tag for kind in get_args(union) or [union]}
    return items if None in tags else [item for item in items if item["type"] in tags]


class LiveMatch(Generic[View, Command, Record]):
    """`state` is the latest that is known. Get one from `Client.play` or `Client.watch`."""

    state: Match[View, Command, Record]

    def __init__(
        self, game: Game[View, Command, Record], match_id: str, stream: Stream, retrier: Retrier
    ) -> None:
        self.match_id = match_id
        self._game = game
        self._stream = stream
        self._retrier = retrier
        self._known = 0
        # Pushes keep a count of their own: a reply may overtake one, whose records still matter.
        self._followed = 0
        self._updates: deque[Match[View, Command, Record]] = deque(maxlen=_MAX_UNREAD_UPDATES)
        self._changed = asyncio.Event()
        self._stale = False
        self._refreshing: asyncio.Task[None] | None = None
        self._error: KermesseError | None = None

    async def send(
        self, command: Command, *, command_id: str | None = None
    ) -> Match[View, Command, Record]:
        """Returns once the command is committed. It is applied once, however often it is sent."""
        frame = {
            "type": "command",
            "match_id": self.match_id,
            "id": command_id or secrets.token_hex(8),
            "command": command,
        }
        state = self._game.read_match(await self._retrier.run(lambda: self._stream.ask(frame)))
        self._learn(state)
        return state

    async def turns(self) -> AsyncIterator[Match[View, Command, Record]]:
        """Each state in which you can act, until the match ends."""
        seen = 0

        def calls_for_me(state: Match[View, Command, Record]) -> bool:
            return state.finished or (
                state.seq > seen and any(map(self._game.is_move, state.legal))
            )

        while not (await self.until(calls_for_me)).finished:
            seen = self.state.seq
            yield self.state

    async def updates(self) -> AsyncIterator[Match[View, Command, Record]]:
        """Every step with its records, to the last. After a gap comes a view without them."""
        while True:
            await self.until(lambda _: self._updates)
            yield (update := self._updates.popleft())
            if update.finished:
                return

    async def until(
        self, condition: Callable[[Match[View, Command, Record]], object]
    ) -> Match[View, Command, Record]:
        while not (self._known and condition(self.state)):
            if self._error:
                raise self._error
            self._changed.clear()
            await self._changed.wait()
        return self.state

    async def finished(self) -> Match[View, Command, Record]:
        return await self.until(lambda state: state.finished)

    def close(self) -> None:
        """Stops watching, and so stops counting as present. A finished match does so itself."""
        self.fail(KermesseError("the match is no longer watched"))
        self._stream.unwatch(self.match_id)

    def pushed(self, seq: int, match: msgspec.Raw) -> None:
        if seq == self._followed + 1 and self._followed and len(match) > len("null"):
            self._follow(self._game.read_match(match))
        else:
            self.latest_is(seq)

    def latest_is(self, seq: int) -> None:
        if seq > self._followed:
            self.refresh()

    def refresh(self) -> None:
        self._stale = True
        if self._refreshing is None or self._refreshing.done():
            self._refreshing = asyncio.create_task(self._fetch())

    def fail(self, error: KermesseError) -> None:
        self._error = self._error or error
        self._changed.set()
        if self._refreshing and self._refreshing is not asyncio.current_task():
            self._refreshing.cancel()

    async def _fetch(self) -> None:
        async def attempt() -> msgspec.Raw:
            self._stale = False
            return await self._stream.ask({"type": "watch", "match_id": self.match_id})

        try:
            while self._stale and self._stream.watchers.get(self.match_id) is self:
                state = self._game.read_match(await self._retrier.run(attempt))
                if state.seq > self._followed:
                    self._follow(state)
        except KermesseError as error:
            self.fail(error)
            self._stream.unwatch(self.match_id)

    def _follow(self, state: Match[View, Command, Record]) -> None:
        self._followed = state.seq
        self._updates.append(state)
        self._learn(state)
        if state.finished:
            self._stream.unwatch(self.match_id)

    def _learn(self, state: Match[View, Command, Record]) -> None:
        if state.seq > self._known:
            self._known, self.state = state.seq, state
        self._changed.set()
