"""What a run and its generators tell each other, over a socket pair of their own."""

import asyncio
import pickle
import socket
from dataclasses import dataclass

from kermesse_cli.load.plan import Plan
from kermesse_cli.load.tally import Counts, Durations


@dataclass(frozen=True)
class Share:
    plan: Plan
    tables: list[int]


@dataclass(frozen=True)
class Window:
    """The measured time, by `time.monotonic`. A second one brings its end forward."""

    began: float
    ends: float


@dataclass(frozen=True)
class SignedUp:
    """One more player."""


@dataclass(frozen=True)
class Ready:
    pass


@dataclass(frozen=True)
class Counted:
    """All since the last one."""

    seconds: dict[int, Counts]
    cpu_seconds: float = 0
    # How late the generator's own timers fired.
    lags: Durations | None = None


@dataclass(frozen=True)
class Failed:
    cause: str


Message = Share | Window | SignedUp | Ready | Counted | Failed


class Line:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer

    @classmethod
    async def over(cls, end: socket.socket) -> "Line":
        return cls(*await asyncio.open_connection(sock=end))

    def send(self, message: Message) -> None:
        if not self._writer.is_closing():
            data = pickle.dumps(message)
            self._writer.write(len(data).to_bytes(4) + data)

    async def receive(self) -> Message | None:
        """None once the other end is gone."""
        try:
            size = int.from_bytes(await self._reader.readexactly(4))
            message: Message = pickle.loads(await self._reader.readexactly(size))
        except (asyncio.IncompleteReadError, ConnectionError):
            return None
        return message

    async def close(self) -> None:
        self._writer.close()
        await asyncio.gather(self._writer.wait_closed(), return_exceptions=True)
