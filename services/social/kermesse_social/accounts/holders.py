"""Accounts as support and finance look for them: by any name that they are known to have had."""

from collections.abc import Sequence

from kermesse.social.v1.profiles_pb2 import Holder, Holders
from kermesse_core.database import Queries
from kermesse_core.errors import NotFound
from kermesse_social.accounts import names

MOST = 20


async def find(db: Queries, name_or_id: str) -> Holders:
    rows = await db.rows(
        """
        SELECT id AS account_id, name, former_names, owner_id FROM accounts
        WHERE id = %(id)s OR name_key = %(key)s
           OR (former_keys <> '{}' AND former_keys @> ARRAY[%(key)s::text])
        -- An id goes first, or a player could take another's id as his name and be paid for him.
        ORDER BY id = %(id)s DESC, name_key = %(key)s DESC, created_at DESC LIMIT %(most)s
        """,
        {"id": name_or_id.strip(), "key": names.key_of(name_or_id), "most": MOST},
    )
    if not rows:
        raise NotFound("ACCOUNT_NOT_FOUND")
    return Holders(holders=[Holder(**row._asdict()) for row in rows])


async def of(db: Queries, account_ids: Sequence[str]) -> Holders:
    rows = await db.rows(
        "SELECT id AS account_id, name, former_names, owner_id FROM accounts"
        " WHERE id = ANY (%(ids)s)",
        {"ids": list(account_ids)},
    )
    return Holders(holders=[Holder(**row._asdict()) for row in rows])
