"""What a handler knows of its call."""

import time
from dataclasses import dataclass

from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.errors import Unavailable

_MAX_WAIT_SECONDS = 2.0
_MARGIN_SECONDS = 0.5


@dataclass(slots=True)
class Context:
    # Empty on an internal call, and on a route open to anyone.
    caller: Caller
    # By `time.monotonic`.
    deadline: float

    def require_time(self) -> None:
        """Handlers are never cancelled. One that has queued asks before it starts on its work."""
        if time.monotonic() > self.deadline:
            raise Unavailable("UNAVAILABLE")

    def patience(self) -> float:
        """Seconds that a handler may wait on work that goes on without it, and still answer."""
        return min(_MAX_WAIT_SECONDS, self.deadline - time.monotonic() - _MARGIN_SECONDS)
