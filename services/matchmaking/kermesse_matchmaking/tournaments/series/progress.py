"""How one match moves a player on through a tournament. No I/O here."""

from typing import Literal, NamedTuple, Self

from kermesse.matchmaking.v1.tournaments_pb2 import Format
from kermesse_core.database import Row

Kind = Literal["counted", "replayed", "dropped", "sat_in"]


class Progress(NamedTuple):
    finished: int = 0
    dropped: int = 0
    # Set while his next match is a replay: the most that it can score.
    cap: int | None = None

    @classmethod
    def of(cls, entrant: Row) -> Self:
        return cls(entrant.finished, entrant.dropped, entrant.cap)

    def left(self, format: Format) -> int:
        """A match dropped past his replays is gone for good, and the prizes with it."""
        return format.matches - self.finished - max(0, self.dropped - format.replays)


class Scored(NamedTuple):
    after: Progress
    kind: Kind
    experience: int = 0


def score(before: Progress, format: Format, experience: int, *, dropped: bool) -> Scored:
    if not before.left(format):
        return Scored(before, "sat_in")
    worth = experience if before.cap is None else min(experience, before.cap)
    if dropped:
        cap = worth if before.dropped < format.replays else None
        return Scored(Progress(before.finished, before.dropped + 1, cap), "dropped")
    after = Progress(before.finished + 1, before.dropped)
    return Scored(after, "counted" if before.cap is None else "replayed", worth)
