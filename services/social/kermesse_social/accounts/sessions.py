"""Sessions. A token is random, and only its digest is kept.

They age by the real clock, so that moving test mode's signs nobody out.
"""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import timedelta

from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.database import Database, Transaction
from kermesse_core.ids import new_id
from kermesse_social.accounts import roles

IDLE_LIFETIME = timedelta(days=30)
MAX_PER_ACCOUNT = 50
_SWEEP_BATCH = 10_000


async def start(tx: Transaction, account_id: str) -> str:
    """Returns the token. Past the cap, the session unused for longest ends."""
    token = secrets.token_hex(32)
    names = {
        "account": account_id,
        "id": new_id(),
        "digest": hashlib.sha256(token.encode()).hexdigest(),
        "others": MAX_PER_ACCOUNT - 1,
    }
    # Simultaneous sign-ins would each see room under the cap.
    await tx.execute("SELECT FROM accounts WHERE id = %(account)s FOR NO KEY UPDATE", names)
    await tx.execute(
        """
        WITH ended AS (
            DELETE FROM sessions WHERE id IN (
                SELECT id FROM sessions WHERE account_id = %(account)s
                ORDER BY used_at DESC OFFSET %(others)s
            )
        )
        INSERT INTO sessions (id, digest, account_id) VALUES (%(id)s, %(digest)s, %(account)s)
        """,
        names,
    )
    return token


async def end(db: Database, caller: Caller) -> None:
    await db.execute(
        "DELETE FROM sessions WHERE id = %(id)s AND account_id = %(account)s",
        {"id": caller.session_id, "account": caller.account_id},
    )


async def callers(db: Database, digests: Sequence[str]) -> dict[str, Caller]:
    rows = await db.rows(
        """
        SELECT sessions.id, digest, account_id, name, place,
               used_at < now() - interval '1 day' AS needs_renewal,
               ARRAY(SELECT role FROM staff_roles WHERE account_id = accounts.id) AS staff_roles
        FROM sessions JOIN residents USING (account_id) JOIN accounts ON accounts.id = account_id
        WHERE digest = ANY (%(digests)s) AND used_at > now() - %(lifetime)s
        """,
        {"digests": list(digests), "lifetime": IDLE_LIFETIME},
    )
    if due := [row.id for row in rows if row.needs_renewal]:
        await db.execute(
            """
            UPDATE sessions SET used_at = now() WHERE id IN (
                SELECT id FROM sessions WHERE id = ANY (%(ids)s) FOR UPDATE SKIP LOCKED
            )
            """,
            {"ids": due},
        )
    return {
        row.digest: Caller(
            account_id=row.account_id,
            name=row.name,
            roles=roles.of_player(row.staff_roles),
            session_id=row.id,
            place=row.place,
        )
        for row in rows
    }


async def sweep(db: Database) -> None:
    await db.execute(
        """
        DELETE FROM sessions WHERE id IN (
            SELECT id FROM sessions WHERE used_at <= now() - %(lifetime)s
            LIMIT %(batch)s FOR UPDATE SKIP LOCKED
        )
        """,
        {"lifetime": IDLE_LIFETIME, "batch": _SWEEP_BATCH},
    )
