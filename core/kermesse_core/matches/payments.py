"""A step's payments: committed with it as a saga, then posted to the ledger in order."""

from typing import Any

import msgspec

from kermesse.core.v1 import matches_pb2
from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core import crashpoints, ledger
from kermesse_core.backend import Backend
from kermesse_core.bus import Bus
from kermesse_core.database import Transaction
from kermesse_core.errors import Refused, Throttled
from kermesse_core.matches import history, jobs
from kermesse_core.matches.game import Funds, Line, Payment
from kermesse_core.matches.head import Change, Head
from kermesse_core.sagas import Run

KIND = "pay"
WAIT_SECONDS = 1
QUOTA_REACHED = "QUOTA_REACHED"
VOIDED = "VOIDED"


class Paying(msgspec.Struct, frozen=True):
    match_id: str
    accounts: list[str]
    entries: list[bytes]
    is_last: bool


def saga(change: Change) -> dict[str, Any]:
    head = change.after
    entries = [_entry(head, payment).SerializeToString() for payment in change.step.payments]
    plan = Paying(head.id, sorted(head.actors), entries, head.finished)
    return {"key": _key(head.id, head.seq), "kind": KIND, "plan": msgspec.json.encode(plan)}


class Payer:
    def __init__(self, backend: Backend, bus: Bus) -> None:
        self._backend = backend
        self._bus = bus
        backend.sagas.define(KIND, Paying, self._pay)

    async def wait(self, match_id: str, seq: int) -> None:
        """Briefly, so that whoever learns of a match's end then finds his wallet up to date."""
        await self._backend.sagas.wait(_key(match_id, seq), WAIT_SECONDS)

    async def retry(self, match_id: str, seq: int) -> None:
        """Tries a step's payments again, if they are parked."""
        async with self._backend.db.transaction() as tx:
            await self._backend.parking.retry(tx, "saga", _key(match_id, seq))

    async def require(self, head: Head, funds: Funds) -> None:
        unpaid: str | None = await self._backend.db.value(
            "SELECT key FROM sagas WHERE lane = %(match)s ORDER BY id DESC LIMIT 1",
            {"match": head.id},
        )
        if unpaid and not await self._backend.sagas.wait(unpaid, WAIT_SECONDS):
            raise Throttled("BUSY")
        account_id = head.seats[funds.seat].account_id
        try:
            await self._backend.ledger.check_stake(account_id, funds.currency, funds.amount)
        except Refused as refused:
            if refused.reason not in ("IN_DEBT", "INSUFFICIENT_FUNDS"):
                raise
            raise Refused(funds.refusal, needed=funds.amount) from None

    async def _pay(self, run: Run[Paying]) -> None:
        plan = run.plan
        withheld = []
        for entry in map(pb.Entry.FromString, plan.entries):
            decision = await self._backend.ledger.post(entry)
            crashpoints.reach("pay.after_ledger")
            if decision.refusal == QUOTA_REACHED:
                withheld.append(decision.refusal)
            elif decision.refusal and await self._backend.ledger.was_voided(entry):
                withheld.append(VOIDED)
            elif decision.refusal:
                raise RuntimeError(f"the ledger refused {entry.key}: {decision.refusal}")
        async with run.finish() as tx:
            outcome: bytes | None = await tx.value(
                """
                UPDATE matches SET settled = %(last)s, withheld = withheld || %(withheld)s::text[]
                WHERE id = %(id)s RETURNING outcome
                """,
                {"id": plan.match_id, "last": plan.is_last, "withheld": withheld},
            )
            if plan.is_last:
                await self._close(tx, plan.match_id, history.carry(outcome))
        self._bus.tell(plan.accounts, "wallet", plan.match_id)

    async def _close(self, tx: Transaction, match_id: str, carry: bytes) -> None:
        await history.compact(tx, match_id)
        await jobs.forget_failures(tx, match_id)
        await self._backend.outbox.add(tx, matches_pb2.MatchSettled(match_id=match_id, carry=carry))


def _key(match_id: str, seq: int) -> str:
    return f"{KIND}:{match_id}:{seq}"


def _entry(head: Head, payment: Payment) -> pb.Entry:
    if payment.kind == "refund":
        return ledger.refund(head.id)
    assert sum(line.amount for line in payment.lines) == 0, "a payment's lines sum to zero"
    entry = pb.Entry(
        key=f"{payment.name}:{head.id}",
        kind=payment.kind,
        reference=head.id,
        postings=[
            pb.Posting(
                account=_account(head, line),
                currency=payment.currency,
                amount=line.amount,
                reason=line.reason,
                allow_debt=line.allow_debt,
            )
            for line in payment.lines
            if line.amount
        ],
    )
    if payment.kind == "settlement":
        entry.escrow = pb.ESCROW_ACTION_SETTLE
    if quota := payment.quota:
        name = f"{quota.name}:{head.seats[quota.seat].account_id}"
        entry.quota.CopyFrom(
            pb.Quota(name=name, limit=quota.limit, waived_below=quota.waived_below)
        )
    return entry


def _account(head: Head, line: Line) -> str:
    if isinstance(line.party, int):
        assert not head.seats[line.party].is_bot, "a bot has no wallet"
        return ledger.player(head.seats[line.party].account_id)
    return ledger.escrow(head.id) if line.party == "escrow" else ledger.house(line.party)
