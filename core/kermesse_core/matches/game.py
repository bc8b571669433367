"""What a game is to the runtime: pure functions over msgspec structs. No I/O here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Raw, Struct

from kermesse_core.instants import Instant

State = TypeVar("State")
Command = TypeVar("Command")
View_co = TypeVar("View_co", covariant=True)

Currency = Literal["silver", "gold", "credits"]
Verdict = Literal["win", "draw", "loss"]


class Mode(Struct, frozen=True):
    name: str
    players: int
    bots: int = 0
    stake: int = 0
    currency: Currency = "silver"
    place: str = ""
    min_matches: int = 0
    people_only: bool = False
    tournament: bool = False
    anywhere: bool = False
    team_size: int = 1
    ticketless: bool = False


class Seat(Struct, frozen=True):
    """Every field is empty for a bot. The contract's `Seat` explains them."""

    account_id: str = ""
    name: str = ""
    vip: bool = False
    deck: str = ""
    outfit: str = ""
    automated: bool = False
    guest: bool = False
    anonymous: bool = False

    @property
    def is_bot(self) -> bool:
        return not self.account_id


class Setup(Struct, frozen=True):
    mode: str
    seats: tuple[Seat, ...]
    # JSON from the `Outcome.carry` of the table's previous match.
    carry: bytes = b""
    # The game's own JSON, from whoever starts the match.
    terms: bytes = b""
    match_id: str = ""


class Actor(Struct, frozen=True):
    """A seat, a host or game master, both at once, or neither: a spectator."""

    seat: int | None = None
    host: bool = False


SPECTATOR = Actor()


class Audience(Struct, frozen=True):
    seats: tuple[int, ...] = ()
    host: bool = False


class Record(Struct, frozen=True):
    """Something that happened, and who may know of it before the replay opens."""

    body: Any
    only: Audience | None = None

    def is_for(self, actor: Actor) -> bool:
        only = self.only
        return only is None or actor.seat in only.seats or (actor.host and only.host)


class Expired(Struct, frozen=True, tag="expired"):
    """The deadline has passed. The game must move it or clear it."""


class JobDone(Struct, frozen=True, tag="job_done"):
    """Delivered only while the state still asks for this job."""

    key: str
    result: Raw


class Joined(Struct, frozen=True, tag="joined"):
    seat: int
    player: Seat
    # The game's own JSON: what he asks for as he comes.
    terms: bytes = b""


class Away(Struct, frozen=True, tag="away"):
    seat: int
    # For how long nothing has been heard from him.
    silent_ms: int = 0


class Back(Struct, frozen=True, tag="back"):
    """Also offered whenever a seat's command is refused, and kept only if it changes the state."""

    seat: int


class Outage(Struct, frozen=True, tag="outage"):
    """No player could reach the match in this time. It comes before any `Expired` that follows."""

    began: Instant
    ended: Instant


class Close(Struct, frozen=True, tag="close"):
    """End now: a calendar closing, or staff voiding the match."""

    reason: str


# As a reason: the match counts as it stands, in a game that has cups.
ROUND_OVER = "round_over"


Notice = Expired | JobDone | Joined | Away | Back | Outage | Close


# As a job's queue: the game's service does it, by asking another.
OWN_SERVICE = ""


class Job(Struct, frozen=True):
    """Work for a worker. The same key must always mean the same work in a match."""

    key: str
    queue: str
    task: str
    payload: Any
    # Set for a bot's move: the payload then holds only what this seat may know.
    seat: int | None = None


class Line(Struct, frozen=True):
    """What a seat, the match's escrow or a house account gains (or loses, below zero)."""

    party: int | Literal["escrow", "mint", "burn", "prizes"]
    amount: int
    reason: str
    allow_debt: bool = False


class Quota(Struct, frozen=True):
    """The ledger makes at most `limit` payments under this name to the seat's player."""

    name: str
    seat: int
    limit: int
    waived_below: int | None = None


class Payment(Struct, frozen=True):
    """Lines that sum to zero, posted once under a key made of `name` and the match's id.

    A settlement empties the escrow and a refund (which has no lines) returns it. Both
    take the name `close`, so only one can happen.
    """

    kind: Literal["settlement", "refund", "reward", "transfer"]
    lines: tuple[Line, ...] = ()
    currency: Currency = "silver"
    name: str = "close"
    quota: Quota | None = None


class Funds(Struct, frozen=True):
    """What a seat must hold once the match's earlier payments are made, and the refusal if not."""

    seat: int
    amount: int
    refusal: str
    currency: Currency = "silver"


class Result(Struct, frozen=True):
    verdict: Verdict
    experience: int = 0
    in_person: bool = True
    # Public: history pages and other services show it.
    detail: Any = None
    feats: tuple[str, ...] = ()
    daily: str = ""
    dropped: bool = False
    voided: bool = False


class Outcome(Struct, frozen=True):
    results: tuple[Result, ...]
    # Handed to the table's next match as `Setup.carry`.
    carry: Any = None


class Step(Struct, Generic[State], frozen=True):
    state: State
    records: Sequence[Record] = ()
    # Protobuf messages for the service's outbox.
    events: Sequence[Any] = ()
    payments: Sequence[Payment] = ()
    # Set on the step that ends the match. Nothing is applied after it.
    outcome: Outcome | None = None
    # For a command: the runtime asks the ledger before it takes the step.
    needs: Funds | None = None


class Cue(Struct, frozen=True):
    """What a match in play puts on an actor's agenda. It holds only what his view tells him."""

    his_turn: bool
    until: Instant | None = None
    title: str = ""
    # It has not begun, and whoever has its link may join.
    gathering: bool = False


class Game(Protocol[State, Command, View_co]):
    """A game under one ruleset. No method changes the state that it is given."""

    def modes(self) -> Sequence[Mode]: ...

    def start(self, setup: Setup, seed: bytes, now: Instant) -> Step[State]: ...

    def apply(self, state: State, actor: Actor, command: Command, now: Instant) -> Step[State]:
        """Raises `Refused`."""

    def notify(self, state: State, notice: Notice, now: Instant) -> Step[State]:
        """May raise `Refused` for `Joined` alone."""

    def deadline(self, state: State) -> Instant | None: ...

    def jobs(self, state: State) -> Sequence[Job]: ...

    def legal(self, state: State, actor: Actor) -> Sequence[Command]: ...

    def view(self, state: State, actor: Actor) -> View_co:
        """Raises `Refused` for an actor who may not watch."""

    def may_replay(self, state: State, actor: Actor, now: Instant) -> bool:
        """Asked of finished matches only."""


@dataclass(frozen=True)
class GameType:
    """What a service hands to the runtime. Each type may be a tagged union of structs."""

    name: str
    make: Callable[[Any], Game[Any, Any, Any]]
    built_in_ruleset: Traversable
    ruleset: Any
    state: Any
    command: Any
    view: Any
    record: Any
    state_version: int = 1
    # By version: turns a stored state, as plain values, into the next version's.
    upgrades: Mapping[int, Callable[[Any], Any]] = field(default_factory=dict)
    # A step's input, in JSON, as a replay may show it.
    replayed: Callable[[bytes], bytes] = bytes
    # From a state and an actor. Without it, a turn is his who has a legal command, until the
    # deadline: a game needs it if he may always give up, or if its deadline is not his.
    cue: Callable[[Any, Actor], Cue] | None = None


@dataclass(frozen=True)
class WarmUp:
    """Slow loading, begun when a task's first job comes. Until it ends, `meanwhile` answers."""

    load: Callable[[], object]
    meanwhile: Callable[[Any], Any]


@dataclass(frozen=True)
class Task:
    """What a worker does with the jobs that name this task. `run` is pure."""

    name: str
    payload: Any
    run: Callable[[Any], Any]
    warm_up: WarmUp | None = None
