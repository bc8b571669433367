"""What the routes answer. Times are milliseconds since 1970; `/docs` explains each field."""

from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

__all__ = [
    "Agenda",
    "AgendaItem",
    "Attraction",
    "Balances",
    "BotKey",
    "Currency",
    "Match",
    "Me",
    "Programme",
    "Queue",
    "Replay",
    "ReplayStep",
    "Result",
    "Seat",
    "Session",
    "StatementLine",
    "Summary",
    "Table",
    "TableSeat",
    "Ticket",
    "Waiter",
    "Wallet",
]

View = TypeVar("View")
Command = TypeVar("Command")
Record = TypeVar("Record")

Currency = Literal["silver", "gold", "credits"]


class Session(Struct, frozen=True):
    account_id: str
    token: str
    name: str

    def __repr__(self) -> str:
        return f"Session(account_id={self.account_id!r}, name={self.name!r})"


class Me(Struct, frozen=True):
    account_id: str
    name: str
    roles: list[str]
    experience: int
    level: int
    prestige: int
    level_from: int
    level_to: int
    # A bot account.
    automated: bool
    # Muted or jailed.
    sanctioned: bool
    # What staff roles wait for in this session: enrolment, code, or nothing.
    second_factor: str


class BotKey(Struct, frozen=True):
    account_id: str
    name: str
    # The bot's token: `Client(url, key)`.
    key: str


class Balances(Struct, frozen=True):
    silver: int
    gold: int
    credits: int


class Wallet(Struct, frozen=True):
    balances: Balances
    staked: Balances
    silver_per_gold: int


class StatementLine(Struct, frozen=True):
    entry_id: int
    at: int
    kind: str
    reference: str
    reason: str
    currency: str
    amount: int
    balance: int


class Ticket(Struct, frozen=True):
    ticket_id: str
    game: str
    mode: str
    state: str
    match_id: str
    table_id: str
    refusal: str
    refusal_params: dict[str, Any]
    created_at: int
    place: str
    tournament_id: str


class Waiter(Struct, frozen=True):
    account_id: str
    name: str


class Seat(Struct, frozen=True):
    account_id: str
    name: str
    vip: bool
    deck: str
    outfit: str
    automated: bool
    guest: bool
    anonymous: bool


class Queue(Struct, frozen=True):
    mode: str
    players: int
    waiting: list[Waiter]


class TableSeat(Struct, frozen=True):
    state: str
    account_id: str
    name: str


class Table(Struct, frozen=True):
    table_id: str
    game: str
    mode: str
    seats: list[TableSeat]
    match_id: str
    place: str


class Match(Struct, Generic[View, Command, Record], frozen=True):
    match_id: str
    seq: int
    finished: bool
    view: View
    legal: list[Command]
    records: list[Record]
    now: int
    seed_digest: str
    seed: str


class Result(Struct, frozen=True):
    verdict: str
    experience: int
    in_person: bool
    detail: Any
    feats: list[str]
    daily: str
    dropped: bool
    voided: bool


class Summary(Struct, frozen=True):
    match_id: str
    game: str
    mode: str
    seats: list[Seat]
    started_at: int
    finished: bool
    finished_at: int
    results: list[Result]
    settled: bool
    withheld: list[str]


class ReplayStep(Struct, Generic[Record], frozen=True):
    seq: int
    at: int
    account_id: str
    command_id: str
    input: Any
    records: list[Record]


class Replay(Struct, Generic[Record], frozen=True):
    summary: Summary
    steps: list[ReplayStep[Record]]
    seed: str
    ruleset: dict[str, Any]


class AgendaItem(Struct, frozen=True):
    kind: str
    id: str
    game: str
    who: str
    text: str
    until: int
    count: int
    awaits_you: bool
    live: bool


class Agenda(Struct, frozen=True):
    items: list[AgendaItem]
    missing: list[str]
    now: int


class Attraction(Struct, frozen=True):
    kind: str
    id: str
    game: str
    text: str
    until: int
    count: int


class Programme(Struct, frozen=True):
    attractions: list[Attraction]
    people: int
    missing: list[str]
    now: int
