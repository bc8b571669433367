"""A view of the books that holds still, with no transaction kept open.

A snapshot that lasted as long as a slow download would keep PostgreSQL from tidying the house
accounts' rows, and so slow down play. The books only grow, so an entry's id can stand for one.
"""

import asyncio

from kermesse_core.database import Database
from kermesse_core.errors import Unavailable

_PATIENCE_SECONDS = 6

# `lock_books` takes this lock before it draws any id, and it is held until the commit shows.
_WRITERS = """
    SELECT virtualtransaction FROM pg_locks
    WHERE relation = 'accounts'::regclass AND mode = 'RowExclusiveLock'
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


async def horizon(db: Database) -> int:
    """The id of the newest entry, once no entry below it can still appear.

    Ids rise along each account, so the entries up to it are books that hold by themselves.
    """
    newest: int = await db.value("SELECT coalesce(max(id), 0) FROM entries")
    writers = set(await db.rows(_WRITERS))
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while writers:
                await asyncio.sleep(0.01)
                writers &= set(await db.rows(_WRITERS))
    except TimeoutError:
        raise Unavailable("UNAVAILABLE", service="ledger") from None
    return newest
