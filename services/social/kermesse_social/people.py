"""Players as others see them named, and as the object of a request."""

from collections.abc import Iterable
from datetime import timedelta

from kermesse.social.v1.profiles_pb2 import Person
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Invalid, NotFound
from kermesse_social.progress.levels import standing
from kermesse_social.town import Town

ONLINE_FOR = timedelta(seconds=70)


async def load(town: Town, db: Queries, account_ids: Iterable[str | None]) -> dict[str, Person]:
    rows = await db.rows(
        """
        SELECT id, name, experience, automated, place, deleted_at IS NOT NULL AS deleted,
               seen_at > now() - %(online_for)s AS online,
               EXISTS (SELECT FROM effects WHERE account_id = accounts.id
                       AND effects.name = 'vip' AND ends_at > %(now)s) AS vip,
               (SELECT item FROM belongings
                WHERE account_id = accounts.id AND slot = 'outfit' AND equipped) AS outfit
        FROM accounts JOIN residents ON account_id = id WHERE id = ANY (%(ids)s)
        """,
        {"ids": list(filter(None, set(account_ids))), "now": town.now(), "online_for": ONLINE_FOR},
    )
    return {row.id: _person(town, row) for row in rows}


async def by_name(town: Town, db: Queries, account_ids: Iterable[str]) -> list[Person]:
    return sorted((await load(town, db, account_ids)).values(), key=lambda p: p.name.casefold())


async def lock(tx: Transaction, *account_ids: str) -> dict[str, str]:
    """Holds these players until the transaction ends, and returns their places."""
    rows = await tx.rows(
        """
        SELECT account_id, place FROM residents WHERE account_id = ANY (%(ids)s)
        ORDER BY account_id FOR NO KEY UPDATE
        """,
        {"ids": list(account_ids)},
    )
    return dict(rows)


async def require_other(db: Queries, account_id: str, other_id: str) -> None:
    if other_id == account_id:
        raise Invalid("NOT_YOURSELF")
    if not await db.value(
        "SELECT deleted_at IS NULL FROM accounts WHERE id = %(id)s", {"id": other_id}
    ):
        raise NotFound("ACCOUNT_NOT_FOUND")


def _person(town: Town, row: Row) -> Person:
    if row.deleted:
        return Person(account_id=row.id)
    reached = standing(row.experience, town.rules.levels)
    return Person(
        account_id=row.id,
        name=row.name,
        level=reached.level,
        prestige=reached.prestige,
        vip=row.vip,
        outfit=row.outfit,
        automated=row.automated,
        online=row.online,
        place=row.place,
    )
