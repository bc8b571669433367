"""What the clients sent and were told, what stood at the end, and what was wrong with it."""

from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from kermesse_sdk import models

# Plain JSON values, so that a field which should not be there is kept too.
State = models.Match[Any, Any, Any]
Replay = models.Replay[Any]


class Violation(Struct, frozen=True):
    kind: str
    detail: str
    match_id: str = ""


@dataclass
class Sent:
    """A command under one id, with the answers to it and to its repeats."""

    id: str
    command: Any
    acknowledged_at: list[int] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    refusal_params: list[dict[str, Any]] = field(default_factory=list)
    # For a command that was sent late on purpose.
    fair_refusals: tuple[str, ...] = ()
    # Those that a turn taken back can cause and then lift, so that a repeat is applied after all.
    passing_refusals: tuple[str, ...] = ()


@dataclass
class Diary:
    """One account's run. `sent` and `seen` go by match, oldest first."""

    name: str
    account_id: str = ""
    sent: dict[str, list[Sent]] = field(default_factory=dict)
    seen: dict[str, list[State]] = field(default_factory=dict)
    topped_up: int = 0
    spent: int = 0
    # Requests other than commands that were refused, or never answered.
    failures: list[str] = field(default_factory=list)


@dataclass
class Standing:
    """What the server tells one account once all is quiet."""

    diary: Diary
    silver: int
    experience: int
    statement: list[models.StatementLine]
    # Of its finished matches. A replay shows command ids to their sender alone.
    replays: dict[str, Replay]
    unfinished: list[str]
