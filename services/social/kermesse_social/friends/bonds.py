"""Friendships and blocks. Each change holds both players, so two at once cannot cross."""

from kermesse_core.database import Queries, Transaction
from kermesse_core.errors import Refused
from kermesse_social import people
from kermesse_social.town import Town

# Friends and open requests together, on either side.
MAX_FRIENDS = 200
MAX_BLOCKS = 500


async def require_reachable(db: Queries, account_id: str, other_id: str) -> None:
    """The other exists, and neither blocks the other."""
    await people.require_other(db, account_id, other_id)
    if await db.value(
        """
        SELECT true FROM shunnings
        WHERE (blocker, blocked) IN ((%(me)s, %(other)s), (%(other)s, %(me)s)) LIMIT 1
        """,
        {"me": account_id, "other": other_id},
    ):
        raise Refused("BLOCKED")


async def friends_of(db: Queries, account_id: str) -> list[str]:
    rows = await db.rows(
        "SELECT friend_id FROM friendships WHERE account_id = %(me)s", {"me": account_id}
    )
    return [row.friend_id for row in rows]


async def blockers_of(db: Queries, account_id: str) -> frozenset[str]:
    rows = await db.rows("SELECT blocker FROM shunnings WHERE blocked = %(me)s", {"me": account_id})
    return frozenset(row.blocker for row in rows)


async def relations(db: Queries, account_id: str) -> dict[str, str]:
    """What each of them is to him: friend, asked, asking or blocked."""
    rows = await db.rows(
        """
        SELECT coalesce(mine.other, theirs.asker) AS other,
               CASE WHEN theirs.asker IS NULL THEN 'asked'
                    WHEN mine.other IS NULL THEN 'asking' ELSE 'friend' END AS relation
        FROM (SELECT other FROM wishes WHERE asker = %(me)s) AS mine
        FULL JOIN (SELECT asker FROM wishes WHERE other = %(me)s) AS theirs ON asker = other
        UNION ALL SELECT blocked, 'blocked' FROM blocks WHERE blocker = %(me)s
        """,
        {"me": account_id},
    )
    return dict(rows)


async def befriend(town: Town, account_id: str, other_id: str) -> None:
    async with town.db.transaction() as tx:
        await people.lock(tx, account_id, other_id)
        await require_reachable(tx, account_id, other_id)
        for one, another in ((account_id, other_id), (other_id, account_id)):
            known = await relations(tx, one)
            if another not in known and sum(r != "blocked" for r in known.values()) >= MAX_FRIENDS:
                raise Refused("TOO_MANY_FRIENDS", max=MAX_FRIENDS)
        if await tx.execute(
            "INSERT INTO wishes VALUES (%(me)s, %(other)s) ON CONFLICT DO NOTHING",
            {"me": account_id, "other": other_id},
        ):
            town.tell(tx, [account_id, other_id], "friends")


async def unfriend(town: Town, tx: Transaction, account_id: str, other_id: str) -> None:
    await people.lock(tx, account_id, other_id)
    if await tx.execute(
        "DELETE FROM wishes WHERE (asker, other) IN ((%(me)s, %(other)s), (%(other)s, %(me)s))",
        {"me": account_id, "other": other_id},
    ):
        town.tell(tx, [account_id, other_id], "friends")


async def block(town: Town, tx: Transaction, account_id: str, other_id: str) -> None:
    pair = {"me": account_id, "other": other_id}
    await people.require_other(tx, account_id, other_id)
    await unfriend(town, tx, account_id, other_id)
    await tx.execute("INSERT INTO blocks VALUES (%(me)s, %(other)s) ON CONFLICT DO NOTHING", pair)
    if await tx.value("SELECT count(*) FROM blocks WHERE blocker = %(me)s", pair) > MAX_BLOCKS:
        raise Refused("TOO_MANY_BLOCKS", max=MAX_BLOCKS)
    town.tell(tx, [account_id], "friends")


async def unblock(town: Town, account_id: str, other_id: str) -> None:
    await town.db.execute(
        "DELETE FROM blocks WHERE (blocker, blocked) = (%(me)s, %(other)s)",
        {"me": account_id, "other": other_id},
    )
    town.bus.tell([account_id], "friends")
