"""A new account's silver: owed from the moment that the account exists, and paid once."""

import time

import msgspec

from kermesse.ledger.v1.ledger_pb2 import Entry, Posting
from kermesse_core import crashpoints, ledger
from kermesse_core.backend import Backend
from kermesse_core.database import Transaction
from kermesse_core.rpc.context import Context
from kermesse_core.sagas import Run

KIND = "welcome"
_WAIT_SECONDS = 2.0
# Kept back from the caller's deadline, for the answer to reach him.
_MARGIN_SECONDS = 0.5


class Gift(msgspec.Struct, frozen=True):
    account_id: str
    silver: int


class Welcome:
    def __init__(self, backend: Backend, silver: int) -> None:
        self._sagas = backend.sagas
        self._ledger = backend.ledger
        self._silver = silver
        self._sagas.define(KIND, Gift, self._pay)

    async def promise(self, tx: Transaction, account_id: str) -> None:
        if self._silver:
            await self._sagas.start(tx, KIND, _key(account_id), Gift(account_id, self._silver))

    async def wait_briefly(self, account_id: str, context: Context) -> None:
        """So that the first look at the wallet shows the silver, unless the ledger is down."""
        spare = context.deadline - time.monotonic() - _MARGIN_SECONDS
        await self._sagas.wait(_key(account_id), min(_WAIT_SECONDS, spare))

    async def _pay(self, run: Run[Gift]) -> None:
        gift = run.plan
        amounts = {ledger.house("mint"): -gift.silver, ledger.player(gift.account_id): gift.silver}
        postings = [
            Posting(account=account, currency="silver", amount=amount, reason=KIND)
            for account, amount in amounts.items()
        ]
        entry = Entry(key=_key(gift.account_id), kind=KIND, postings=postings)
        crashpoints.reach("welcome.before_ledger")
        if refusal := (await self._ledger.post(entry)).refusal:
            raise RuntimeError(f"the ledger refused a welcome: {refusal}")
        crashpoints.reach("welcome.after_ledger")


def _key(account_id: str) -> str:
    return f"{KIND}:{account_id}"
