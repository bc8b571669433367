"""A match as it stands after some step, and the step that leads to the next."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kermesse_core.instants import Instant
from kermesse_core.matches.catalog import Edition
from kermesse_core.matches.game import (
    SPECTATOR,
    Actor,
    Away,
    Back,
    Job,
    Joined,
    Notice,
    Outage,
    Seat,
    Step,
)

ASK_AGAIN_MS = 2000


class Head(Struct, frozen=True):
    id: str
    edition: Edition
    mode: str
    seed: bytes
    host_id: str
    started_at: Instant
    seats: tuple[Seat, ...]
    seq: int
    state: Any
    away: tuple[str, ...]
    outages: int
    finished: bool

    def actor(self, account_id: str) -> Actor:
        host = account_id == self.host_id
        for index, seat in enumerate(self.seats):
            if seat.account_id == account_id:
                return Actor(index, host)
        return Actor(host=True) if host else SPECTATOR

    def accounts(self) -> set[str]:
        return {self.host_id, *(seat.account_id for seat in self.seats)} - {""}

    def deadline(self) -> Instant | None:
        return None if self.finished else self.edition.game.deadline(self.state)

    def jobs(self) -> Sequence[Job]:
        return () if self.finished or not self.seq else self.edition.game.jobs(self.state)

    def check_at(self, now: Instant, *, awaits_job: bool) -> Instant | None:
        deadline = self.deadline()
        if not awaits_job:
            return deadline
        return now + ASK_AGAIN_MS if deadline is None else min(deadline, now + ASK_AGAIN_MS)

    def after(self, step: Step[Any], notice: Notice | None = None) -> "Head":
        head = replace(self, seq=self.seq + 1, state=step.state, finished=bool(step.outcome))
        match notice:
            case Away(seat=seat):
                return replace(head, away=(*self.away, self.seats[seat].account_id))
            case Back(seat=seat):
                back = self.seats[seat].account_id
                return replace(head, away=tuple(who for who in self.away if who != back))
            case Joined(seat=seat, player=player):
                return replace(head, seats=(*self.seats[:seat], player, *self.seats[seat + 1 :]))
            case Outage():
                return replace(head, outages=self.outages + 1)
        return head


class Change(Struct, frozen=True):
    """A step that is not yet committed."""

    before: Head
    after: Head
    step: Step[Any]
    at: Instant
    # The command, the notice or the setup, in JSON.
    input: bytes
    account_id: str | None = None
    command_id: str | None = None
