"""What the desk's features work with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.backend import Backend
from kermesse_core.bus import Bus
from kermesse_core.database import Database, Transaction
from kermesse_ledger.desk.parties import Parties
from kermesse_ledger.orders import PLAYER
from kermesse_ledger.posting import Poster
from kermesse_ledger.ruleset import Ruleset


@dataclass(frozen=True)
class Office:
    backend: Backend
    bus: Bus
    poster: Poster
    parties: Parties
    rules: Ruleset
    # The service that runs each game.
    games: Mapping[str, str]

    @property
    def db(self) -> Database:
        return self.backend.db

    def tell(self, accounts: Iterable[str]) -> None:
        """Has their open pages read their wallets again."""
        self.bus.tell({a.removeprefix(PLAYER) for a in accounts if a.startswith(PLAYER)}, "wallet")


async def remark(tx: Transaction, key: str, author: Caller, reason: str) -> bool:
    """False if the key has its remark already."""
    return bool(
        await tx.execute(
            """
            INSERT INTO remarks VALUES (%(key)s, %(id)s, %(name)s, %(reason)s)
            ON CONFLICT DO NOTHING
            """,
            {"key": key, "id": author.account_id, "name": author.name, "reason": reason},
        )
    )
