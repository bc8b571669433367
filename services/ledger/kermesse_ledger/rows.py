"""The rows of the ledger's tables, as they cross to and from PostgreSQL in JSON."""

from msgspec import Struct


class Account(Struct, gc=False):
    name: str
    silver: int = 0
    gold: int = 0
    credits: int = 0
    closed: bool = False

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
