"""A match as it stands after some step, and the step that leads to the next."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.options_pb2 import ROLE_ADMIN, ROLE_FINANCE, ROLE_SUPPORT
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

_REVIEWERS = frozenset({ROLE_SUPPORT, ROLE_FINANCE, ROLE_ADMIN})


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
    # Worked out once, by `derived`, since every step needs them.
    actors: Mapping[str, Actor] = {}
    seed_digest: str = ""

    def derived(self) -> "Head":
        actors = {self.host_id: Actor(host=True)}
        for index, seat in enumerate(self.seats):
            actors[seat.account_id] = Actor(index, host=seat.account_id == self.host_id)
        actors.pop("", None)
        return replace(self, actors=actors, seed_digest=hashlib.sha256(self.seed).hexdigest())

    def actor(self, account_id: str) -> Actor:
        return self.actors.get(account_id, SPECTATOR)

    def onlooker(self, caller: Caller, now: Instant) -> Actor:
        """Once a match is over, support and finance may see what its player or its host sees."""
        own = self.actor(caller.account_id)
        if own is not SPECTATOR or not self.finished or _REVIEWERS.isdisjoint(caller.roles):
            return own
        eyes = (SPECTATOR, Actor(0), Actor(host=True))
        return next((e for e in eyes if self.edition.game.may_replay(self.state, e, now)), own)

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
            case None:
                return head
            case Away(seat=seat):
                return replace(head, away=(*self.away, self.seats[seat].account_id))
            case Back(seat=seat):
                back = self.seats[seat].account_id
                return replace(head, away=tuple(who for who in self.away if who != back))
            case Joined(seat=seat, player=player):
                seats = (*self.seats[:seat], player, *self.seats[seat + 1 :])
                return replace(head, seats=seats).derived()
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
