"""Requests that carry an `id`, so that a repeat does nothing."""

from hashlib import blake2b
from typing import Any, NamedTuple

from google.protobuf.message import Message

from kermesse_core.database import Database, Transaction
from kermesse_core.errors import Refused
from kermesse_core.ids import new_id

REMEMBERED_DAYS = 7
_SWEEP_BATCH = 10_000


class Sighting(NamedTuple):
    # The same for every repeat: fit to name what the request makes.
    key: str
    is_first: bool


def digest_of(request: Message) -> str:
    return blake2b(request.SerializeToString(deterministic=True), digest_size=16).hexdigest()


async def once(tx: Transaction, account_id: str, request: Any, *, suffix: str = "") -> Sighting:
    """A repeat waits here for the first to commit. A refusal rolls back, and is not remembered.

    The request's digest is stored, so it must hold no password.
    """
    digest = digest_of(request)
    name = f"{account_id} {request.DESCRIPTOR.name} {request.id}"
    key = new_id() + suffix
    # A forgotten request that comes again is a new one, and gets a new key.
    ((first_key, first_digest),) = await tx.rows(
        """
        INSERT INTO requests (name, key, digest) VALUES (%(name)s, %(key)s, %(digest)s)
        ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING key, digest
        """,
        {"name": name, "key": key, "digest": digest},
    )
    if first_digest != digest:
        raise Refused("REQUEST_ID_REUSED")
    return Sighting(first_key, first_key == key)


async def sweep(db: Database) -> None:
    await db.execute(
        """
        DELETE FROM requests WHERE name = ANY (ARRAY(
            SELECT name FROM requests WHERE seen_at < now() - %(days)s * interval '1 day'
            LIMIT %(batch)s FOR UPDATE SKIP LOCKED
        ))
        """,
        {"days": REMEMBERED_DAYS, "batch": _SWEEP_BATCH},
    )
