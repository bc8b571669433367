"""A new account's silver: owed from the moment that the account exists, and paid once."""

import msgspec

from kermesse_core import crashpoints, ledger
from kermesse_core.database import Transaction
from kermesse_core.rpc.context import Context
from kermesse_core.sagas import Run
from kermesse_social.town import Town

KIND = "welcome"


class Gift(msgspec.Struct, frozen=True):
    account_id: str
    silver: int


class Welcome:
    def __init__(self, town: Town) -> None:
        self._town = town
        self._sagas = town.backend.sagas
        self._ledger = town.backend.ledger
        self._sagas.define(KIND, Gift, self._pay)

    async def promise(self, tx: Transaction, account_id: str) -> None:
        if silver := self._town.rules.welcome.silver:
            await self._sagas.start(tx, KIND, _key(account_id), Gift(account_id, silver))

    async def wait_briefly(self, account_id: str, context: Context) -> None:
        """So that the first look at the wallet shows the silver, unless the ledger is down."""
        await self._sagas.wait(_key(account_id), context.patience())

    async def _pay(self, run: Run[Gift]) -> None:
        account_id, silver = run.plan.account_id, run.plan.silver
        mint, wallet = ledger.house("mint"), ledger.player(account_id)
        entry = ledger.transfer(_key(account_id), KIND, mint, wallet, silver, "silver")
        crashpoints.reach("welcome.before_ledger")
        if refusal := (await self._ledger.post(entry)).refusal:
            raise RuntimeError(f"the ledger refused a welcome: {refusal}")
        crashpoints.reach("welcome.after_ledger")


def _key(account_id: str) -> str:
    return f"{KIND}:{account_id}"
