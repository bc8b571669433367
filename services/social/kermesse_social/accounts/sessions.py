"""Sessions, and bots' keys, which are sessions that never age. Only a token's digest is kept.

They age by the real clock, so that moving test mode's signs nobody out.
"""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import timedelta

from kermesse.core.v1.link_pb2 import Caller
from kermesse.social.v1.account_pb2 import OpenSession
from kermesse_core.bus import SESSION_NEWS
from kermesse_core.database import Database, Transaction
from kermesse_core.ids import new_id
from kermesse_social.staff import roles
from kermesse_social.town import Town

IDLE_LIFETIME = timedelta(days=30)
MAX_PER_ACCOUNT = 50
_SWEEP_BATCH = 10_000


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


async def start(tx: Transaction, account_id: str, device: str) -> str:
    """Returns the token. Past the cap, the session unused for longest ends.

    The caller holds the account's row, or simultaneous sign-ins would each see room under the cap.
    """
    token = secrets.token_hex(32)
    await tx.execute(
        """
        WITH ended AS (
            DELETE FROM sessions WHERE id IN (
                SELECT id FROM sessions WHERE account_id = %(account)s
                ORDER BY used_at DESC OFFSET %(others)s
            )
        )
        INSERT INTO sessions (id, digest, account_id, device)
        VALUES (%(id)s, %(digest)s, %(account)s, %(device)s)
        """,
        {
            "account": account_id,
            "id": new_id(),
            "digest": digest_of(token),
            "device": device,
            "others": MAX_PER_ACCOUNT - 1,
        },
    )
    return token


async def set_key(town: Town, tx: Transaction, bot_id: str, key: str) -> None:
    await end_all(town, tx, bot_id)
    await tx.execute(
        """
        INSERT INTO sessions (id, digest, account_id, used_at)
        VALUES (%(id)s, %(digest)s, %(bot)s, 'infinity')
        """,
        {"id": new_id(), "digest": digest_of(key), "bot": bot_id},
    )


async def end(town: Town, account_id: str, session_id: str) -> None:
    await town.db.execute(
        "DELETE FROM sessions WHERE id = %(id)s AND account_id = %(account)s",
        {"id": session_id, "account": account_id},
    )
    town.bus.tell([account_id], SESSION_NEWS)


async def end_all(town: Town, tx: Transaction, account_id: str, *, but: str = "") -> None:
    await tx.execute(
        "DELETE FROM sessions WHERE account_id = %(account)s AND id <> %(but)s",
        {"account": account_id, "but": but},
    )
    town.tell(tx, [account_id], SESSION_NEWS)


async def listed(db: Database, caller: Caller) -> list[OpenSession]:
    rows = await db.rows(
        """
        SELECT id AS session_id, device, id = %(current)s AS current,
               (extract(epoch FROM started_at) * 1000)::bigint AS started_at,
               (extract(epoch FROM least(used_at, now())) * 1000)::bigint AS used_at
        FROM sessions WHERE account_id = %(account)s AND used_at > now() - %(lifetime)s
        ORDER BY sessions.started_at DESC
        """,
        {"account": caller.account_id, "current": caller.session_id, "lifetime": IDLE_LIFETIME},
    )
    return [OpenSession(**row._asdict()) for row in rows]


async def callers(town: Town, digests: Sequence[str], *, second_factor: bool) -> dict[str, Caller]:
    rows = await town.db.rows(
        """
        SELECT sessions.id, digest, account_id, name, place, passed_until > now() AS passed,
               automated, used_at < now() - interval '1 day' AS needs_renewal,
               (SELECT max(ends_at) FROM binding(accounts.id, owner_id, %(now)s)
                WHERE kind = 'mute') AS muted_until,
               ARRAY(SELECT role FROM staff_roles WHERE account_id = accounts.id) AS staff_roles
        FROM sessions JOIN residents USING (account_id) JOIN accounts ON accounts.id = account_id
        WHERE digest = ANY (%(digests)s) AND used_at > now() - %(lifetime)s
          AND NOT EXISTS (SELECT FROM binding(accounts.id, owner_id, %(now)s) WHERE kind = 'ban')
        """,
        {"digests": list(digests), "lifetime": IDLE_LIFETIME, "now": town.now()},
    )
    if due := [row.id for row in rows if row.needs_renewal]:
        await town.db.execute(
            """
            UPDATE sessions SET used_at = now() WHERE id IN (
                SELECT id FROM sessions WHERE id = ANY (%(ids)s) FOR UPDATE SKIP LOCKED
            )
            """,
            {"ids": due},
        )
    found = {}
    for row in rows:
        player, *staff = roles.of_player(row.staff_roles)
        # Only a demo's bot can be staff, and its key comes from whoever could reset the factor.
        locked = second_factor and not row.passed and not row.automated
        found[row.digest] = Caller(
            muted_until=row.muted_until,
            account_id=row.account_id,
            name=row.name,
            roles=[player] if locked else [player, *staff],
            locked_roles=staff if locked else [],
            session_id=row.id,
            place=row.place,
        )
    return found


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
