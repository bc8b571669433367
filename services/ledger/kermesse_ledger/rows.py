"""The rows of the ledger's tables, as they cross to and from PostgreSQL."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, json, structs


class Account(Struct, gc=False):
    name: str
    silver: int = 0
    gold: int = 0
    credits: int = 0
    closed: bool = False
    moved_at: int = 0

    def balance(self, currency: str) -> int:
        balance: int = getattr(self, currency)
        return balance


class Shortfall(Struct, frozen=True):
    account_id: str
    reason: str
    currency: str
    needed: int
    balance: int


class Entry(Struct, frozen=True, omit_defaults=True):
    id: int
    at: int
    key: str
    digest: str
    kind: str
    closes: bool
    reference: str | None = None
    author: str | None = None
    quota: str | None = None
    reverses: int | None = None
    refusal: str | None = None
    shortfalls: tuple[Shortfall, ...] | None = None


class Posting(Struct, frozen=True, gc=False):
    entry_id: int
    line: int
    account: str
    currency: str
    amount: int
    balance: int
    reason: str
    allow_debt: bool
    at: int


class Stake(Struct, frozen=True):
    escrow: str
    account: str
    currency: str
    amount: int


class QuotaUse(Struct):
    name: str
    used: int = 0


class Original(Struct):
    """A posted entry that a reversal names."""

    entry: Entry
    postings: list[Posting]
    reversed: bool = False


class Wanted(Struct):
    """What `lock_books` is asked for."""

    accounts: list[str]
    quotas: list[str]
    keys: list[str]
    reversed_keys: list[str]
    # Whether any entry may touch an escrow.
    stakes: bool


class Locked(Struct):
    """What `lock_books` answers, with a fresh id for each key."""

    ids: list[int]
    accounts: list[Account]
    quotas: list[QuotaUse]
    stakes: list[Stake]
    decided: list[Entry]
    originals: list[Original]


class Changes(Struct):
    """What `write_books` is given. `stakes` replace all those of `escrows`."""

    entries: list[Entry]
    postings: list[Posting]
    accounts: list[Account]
    quotas: list[QuotaUse]
    escrows: list[str]
    stakes: list[Stake]


def columns(rows: Sequence[Struct]) -> list[str]:
    """Each field of the rows as a PostgreSQL array literal."""
    return [_literal(column) for column in zip(*map(structs.astuple, rows), strict=True)]


def _literal(values: Sequence[Any]) -> str:
    # JSON writes numbers, booleans, nulls and plain text as an array literal does.
    if isinstance(next(filter(None, values), None), tuple):
        values = [value and json.encode(value).decode() for value in values]
    written = json.encode(values).decode()
    if "\\" in written:
        return "{" + ",".join(map(_element, values)) + "}"
    return "{" + written[1:-1] + "}"


def _element(text: str | None) -> str:
    return "null" if text is None else '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
