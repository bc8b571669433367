"""One player's way through the rounds, which is the same in a run and in a lounge."""

from typing import Literal

from msgspec import Struct

from kermesse_battle.ardoise.rules.reports import Fight
from kermesse_battle.ardoise.rules.slates import EMPTY, Order, Slate, UnitName
from kermesse_battle.ardoise.rules.sums import Kind, Sum
from kermesse_core.instants import Instant
from kermesse_core.matches.game import Verdict

Phase = Literal[
    "waiting", "ready", "focus", "shop", "seeking", "face_off", "fighting", "result", "over"
]
Origin = Literal["player", "house", "tutorial", "lounge"]
Ending = Literal[
    "won", "lost", "closed", "abandoned", "expired", "midnight", "deadline", "stopped", "voided"
]


class Question(Struct, frozen=True):
    sum: Sum
    served_at: Instant
    deadline: Instant
    limit_ms: int
    # The slot that a Training is for.
    slot: int | None = None


class Mark(Struct, frozen=True):
    """A question that is over. `given` is null when its time ran out."""

    text: str
    kind: Kind
    answer: int
    given: int | None
    ms: int
    training: bool

    @property
    def is_right(self) -> bool:
        return self.given == self.answer


class Rival(Struct, frozen=True):
    origin: Origin
    slate: Slate
    # Empty when he would rather not be named.
    name: str = ""
    wins: int = 0
    losses: int = 0
    rating: int = 0
    ghost_id: int = 0


class Bout(Struct, frozen=True):
    """A round's result. `missed` is a round of a lounge that he came too late for."""

    round: int
    verdict: Verdict
    margin: int
    missed: bool = False


class Player(Struct, frozen=True):
    account_id: str
    sums_seed: bytes
    offer_seed: bytes
    phase: Phase = "waiting"
    round: int = 0
    # Rises with each of his commands and rounds.
    turn: int = 0
    gold: int = 0
    slate: Slate = EMPTY
    bouts: tuple[Bout, ...] = ()
    # In all his Focuses.
    right_answers: int = 0
    flagged: bool = False

    # The rest is of this round.
    question: Question | None = None
    marks: tuple[Mark, ...] = ()
    income: int = 0
    offers: tuple[UnitName, ...] = ()
    flash: UnitName | None = None
    # Counted from 0, with the flash offer after the others.
    taken: tuple[int, ...] = ()
    rerolls: int = 0
    # Moves and forecasts, which cost nothing.
    tries: int = 0
    rival: Rival | None = None
    order: Order | None = None
    fight: Fight | None = None

    @property
    def wins(self) -> int:
        return sum(bout.verdict == "win" for bout in self.bouts)

    @property
    def losses(self) -> int:
        return sum(bout.verdict == "loss" for bout in self.bouts)

    @property
    def margin(self) -> int:
        return sum(bout.margin for bout in self.bouts)

    @property
    def deadline(self) -> Instant | None:
        return self.question.deadline if self.question else None

    @property
    def has_trained(self) -> bool:
        return any(mark.training for mark in self.marks)

    @property
    def on_offer(self) -> tuple[UnitName, ...]:
        return (*self.offers, self.flash) if self.flash else self.offers

    def in_next_round(self) -> "Player":
        return Player(
            self.account_id,
            self.sums_seed,
            self.offer_seed,
            "ready",
            self.round + 1,
            self.turn + 1,
            self.gold,
            self.slate,
            self.bouts,
            self.right_answers,
            self.flagged,
        )
