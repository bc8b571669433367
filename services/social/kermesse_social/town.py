"""What every feature of social is handed."""

from collections.abc import Iterable
from dataclasses import dataclass

from kermesse_core.backend import Backend
from kermesse_core.bus import Bus
from kermesse_core.database import Database, Transaction
from kermesse_core.instants import Instant
from kermesse_social.ruleset import Ruleset


@dataclass
class Town:
    backend: Backend
    bus: Bus
    # Read it afresh each time: the organiser may replace it.
    rules: Ruleset

    @property
    def db(self) -> Database:
        return self.backend.db

    def now(self) -> Instant:
        return self.backend.clock.now()

    async def adopt(self, rules: Ruleset) -> None:
        self.rules = rules

    def tell(self, tx: Transaction, accounts: Iterable[str], topic: str, about: str = "") -> None:
        """Hints to these players' open pages, once the transaction commits."""
        told = list(accounts)
        tx.after_commit(lambda: self.bus.tell(told, topic, about))
