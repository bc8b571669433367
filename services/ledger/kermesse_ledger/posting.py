"""Posts everyone's entries in shared transactions: lock once, decide each alone, write once."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

import msgspec
from msgspec.structs import replace
from prometheus_client import Counter as Metric
from psycopg.errors import UniqueViolation

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core import crashpoints
from kermesse_core.background import Background
from kermesse_core.batching import Batcher
from kermesse_core.clock import Clock
from kermesse_core.database import Conflict, Database, Transaction
from kermesse_core.errors import Refused, Unavailable
from kermesse_ledger.books import Books
from kermesse_ledger.decisions import Refusal, decide
from kermesse_ledger.orders import Order
from kermesse_ledger.rows import Entry, Locked, Wanted, columns

MAX_CALLS_PER_TRANSACTION = 32
MAX_CALLS_WAITING = 2000
MAX_ATTEMPTS = 20

DECIDED = Metric("kermesse_ledger_entries", "Entries decided for the first time", ["outcome"])
RETRIED = Metric("kermesse_ledger_retries", "Transactions that were run again")

_decode_locked = msgspec.json.Decoder(Locked).decode


class Poster:
    def __init__(self, db: Database, clock: Clock, background: Background) -> None:
        self._db = db
        self._clock = clock
        self._batcher = Batcher(
            background,
            self._post_calls,
            max_batch=MAX_CALLS_PER_TRANSACTION,
            max_waiting=MAX_CALLS_WAITING,
        )

    async def post(self, orders: Sequence[Order]) -> Sequence[pb.Decision]:
        """Decides them in order, and returns once the decisions are committed."""
        return await self._batcher.submit(orders)

    async def require(self, order: Order, if_reused: str = "REQUEST_ID_REUSED") -> int:
        """Posts one for a person, who is told of a refusal. Returns the entry's id."""
        (decision,) = await self.post([order])
        if decision.refusal == "KEY_REUSED":
            raise Refused(if_reused)
        for short in decision.shortfalls:
            raise Refused(
                short.reason, currency=short.currency, needed=short.needed, balance=short.balance
            )
        if decision.refusal:
            raise Refused(decision.refusal)
        return decision.entry_id

    async def _post_calls(self, calls: Sequence[Sequence[Order]]) -> list[list[pb.Decision]]:
        orders = [order for call in calls for order in call]
        decisions = map(_decision, orders, await self._commit(orders))
        crashpoints.reach("ledger.after_commit")
        return [list(islice(decisions, len(call))) for call in calls]

    async def _commit(self, orders: Sequence[Order]) -> list[Entry]:
        wanted = _wanted_by(orders)
        for _ in range(MAX_ATTEMPTS):
            try:
                async with self._db.transaction() as tx:
                    books = await _lock(tx, wanted, self._clock)
                    if missing := books.unlocked_accounts():
                        # Locking them now would break the order, so start again with them.
                        wanted.accounts = sorted({*wanted.accounts, *missing})
                        continue
                    hooked = {o.key for o in orders if o.on_posting} - books.decided.keys()
                    answers = [_answer(order, books) for order in orders]
                    await _write(tx, books)
                    if hooked:
                        await _follow_postings(tx, hooked, orders, answers)
                    return answers
            # Two replicas decided one key for entries with no account in common.
            except (UniqueViolation, Conflict):
                RETRIED.inc()
        raise Unavailable("UNAVAILABLE", service="ledger")


def _wanted_by(orders: Sequence[Order]) -> Wanted:
    accounts = {line.account for order in orders for line in order.lines}
    accounts.update(order.escrow for order in orders if order.action)
    return Wanted(
        accounts=sorted(accounts),
        quotas=sorted({order.quota.name for order in orders if order.quota}),
        keys=[order.key for order in orders],
        reversed_keys=[order.reverses for order in orders if order.reverses],
        stakes=any(order.action or order.reverses for order in orders),
    )


async def _lock(tx: Transaction, wanted: Wanted, clock: Clock) -> Books:
    found = await tx.value("SELECT lock_books(%(wanted)s)::text", {"wanted": _json(wanted)})
    return Books(_decode_locked(found), wanted.reversed_keys, clock.now())


def _answer(order: Order, books: Books) -> Entry:
    if earlier := books.decided.get(order.key):
        return earlier
    verdict = decide(order, books)
    if isinstance(verdict, Refusal):
        return books.refuse(order, verdict.reason, verdict.shortfalls)
    return books.post(order, verdict)


async def _write(tx: Transaction, books: Books) -> None:
    changes = books.changes()

    def count() -> None:
        for outcome, entries in Counter(e.refusal or "posted" for e in changes.entries).items():
            DECIDED.labels(outcome).inc(entries)

    if changes.entries:
        await tx.execute(
            "SELECT write_books(%(entries)b::text[], %(postings)b::text[], %(accounts)b::text[],"
            " %(rest)s)",
            {
                "entries": columns(changes.entries),
                "postings": columns(changes.postings),
                "accounts": columns(changes.accounts),
                "rest": _json(replace(changes, entries=[], postings=[], accounts=[])),
            },
        )
        tx.after_commit(count)


async def _follow_postings(
    tx: Transaction, new_keys: set[str], orders: Sequence[Order], answers: Sequence[Entry]
) -> None:
    """Of several orders under one key, the first was the one decided."""
    for order, entry in zip(orders, answers, strict=True):
        if order.key in new_keys:
            new_keys.remove(order.key)
            if order.on_posting and entry.refusal is None:
                await order.on_posting(tx)


def _decision(order: Order, entry: Entry) -> pb.Decision:
    if entry.digest != order.digest:
        return pb.Decision(refusal="KEY_REUSED")
    if entry.refusal is None:
        return pb.Decision(entry_id=entry.id)
    shortfalls = [pb.Shortfall(**msgspec.structs.asdict(s)) for s in entry.shortfalls or ()]
    return pb.Decision(refusal=entry.refusal, shortfalls=shortfalls)


def _json(document: msgspec.Struct) -> str:
    return msgspec.json.encode(document).decode()
