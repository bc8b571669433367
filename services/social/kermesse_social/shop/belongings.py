"""Decks and clothes. One that is worn out comes off, and stays its owner's."""

from collections.abc import Mapping

from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Invalid, Refused
from kermesse_social import people
from kermesse_social.town import Town

SLOTS = ("deck", "outfit")
# A seat names its deck in every game, and only this one deals from it.
DECK_GAME = "filya"


async def of(db: Queries, account_id: str) -> dict[str, Row]:
    rows = await db.rows(
        "SELECT item, slot, remaining, equipped FROM belongings WHERE account_id = %(id)s",
        {"id": account_id},
    )
    return {row.item: row for row in rows}


async def renew(tx: Transaction, account_id: str, item: str, slot: str, lasts: int) -> None:
    """Gives it new or repaired, and puts it on."""
    await tx.execute(
        """
        INSERT INTO belongings VALUES (%(id)s, %(item)s, %(slot)s, %(lasts)s, false)
        ON CONFLICT (account_id, item) DO UPDATE SET slot = %(slot)s, remaining = %(lasts)s,
            equipped = false
        """,
        {"id": account_id, "item": item, "slot": slot, "lasts": lasts},
    )
    await _put_on(tx, account_id, slot, item)


async def equip(town: Town, account_id: str, slot: str, item: str) -> None:
    if slot not in SLOTS:
        raise Invalid("UNKNOWN_SLOT", slots=list(SLOTS))
    async with town.db.transaction() as tx:
        await people.lock(tx, account_id)
        if item:
            owned = (await of(tx, account_id)).get(item)
            if owned is None or owned.slot != slot:
                raise Refused("NOT_OWNED")
            if not owned.remaining:
                raise Refused("WORN_OUT")
        await _put_on(tx, account_id, slot, item)
        town.tell(tx, [account_id], "town")


async def wear_deck(town: Town, tx: Transaction, account_id: str, deck: str) -> None:
    await tx.execute(
        """
        UPDATE belongings SET remaining = remaining - 1, equipped = equipped AND remaining > 1
        WHERE account_id = %(id)s AND item = %(deck)s AND remaining > 0
        """,
        {"id": account_id, "deck": deck},
    )
    town.tell(tx, [account_id], "town")


async def wear_clothes(town: Town, tx: Transaction, online_ms: Mapping[str, int]) -> None:
    worn = await tx.rows(
        """
        UPDATE belongings SET remaining = greatest(remaining - ms, 0), equipped = remaining > ms
        FROM unnest(%(ids)s::text[], %(ms)s::bigint[]) AS online (id, ms)
        WHERE account_id = id AND slot = 'outfit' AND equipped AND ms > 0
        RETURNING account_id, equipped
        """,
        {"ids": list(online_ms), "ms": list(online_ms.values())},
    )
    if undressed := [row.account_id for row in worn if not row.equipped]:
        town.tell(tx, undressed, "town")


async def _put_on(tx: Transaction, account_id: str, slot: str, item: str) -> None:
    values = {"id": account_id, "slot": slot, "item": item}
    await tx.execute(
        "UPDATE belongings SET equipped = false"
        " WHERE account_id = %(id)s AND slot = %(slot)s AND equipped",
        values,
    )
    await tx.execute(
        "UPDATE belongings SET equipped = remaining > 0"
        " WHERE account_id = %(id)s AND item = %(item)s",
        values,
    )
