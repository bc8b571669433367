"""Guests: a name and a token, good for a seat in a lounge and a trial run. They have no account."""

import secrets
from collections.abc import Sequence
from datetime import timedelta

from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.options_pb2 import ROLE_GUEST
from kermesse.social.v1.social_pb2 import Session
from kermesse_core.database import Database
from kermesse_core.ids import new_id
from kermesse_social.accounts import names
from kermesse_social.accounts.sessions import digest_of

LIFETIME = timedelta(days=30)
# First names are short.
MIN_NAME_LENGTH = 2
_SWEEP_BATCH = 10_000


async def admit(db: Database, typed_name: str) -> Session:
    name = typed_name and names.parse(typed_name, shortest=MIN_NAME_LENGTH).shown
    session = Session(account_id=new_id(), token=secrets.token_hex(32), name=name)
    await db.execute(
        "INSERT INTO guests VALUES (%(id)s, %(digest)s, %(name)s)",
        {"id": session.account_id, "digest": digest_of(session.token), "name": name},
    )
    return session


async def callers(db: Database, digests: Sequence[str]) -> dict[str, Caller]:
    rows = await db.rows(
        """
        SELECT id, digest, name FROM guests
        WHERE digest = ANY (%(digests)s) AND came_at > now() - %(lifetime)s
        """,
        {"digests": list(digests), "lifetime": LIFETIME},
    )
    return {
        row.digest: Caller(account_id=row.id, name=row.name, roles=[ROLE_GUEST]) for row in rows
    }


async def leave(db: Database, guest_id: str) -> None:
    await db.execute("DELETE FROM guests WHERE id = %(id)s", {"id": guest_id})


async def sweep(db: Database) -> None:
    await db.execute(
        """
        DELETE FROM guests WHERE id IN (
            SELECT id FROM guests WHERE came_at <= now() - %(lifetime)s
            LIMIT %(batch)s FOR UPDATE SKIP LOCKED
        )
        """,
        {"lifetime": LIFETIME, "batch": _SWEEP_BATCH},
    )
