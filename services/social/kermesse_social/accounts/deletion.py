"""Deleting an account. Its row stays, nameless, and the ledger is not touched."""

from typing import LiteralString

from kermesse.social.v1.town_pb2 import StandingChanged
from kermesse_core.database import Transaction
from kermesse_core.errors import Refused
from kermesse_core.rpc.context import Context
from kermesse_social import people
from kermesse_social.accounts import households, passwords, sessions
from kermesse_social.accounts.passwords import Passwords
from kermesse_social.marriage import marriages
from kermesse_social.town import Town

_ERASURES: tuple[LiteralString, ...] = (
    """
    DELETE FROM lines WHERE id IN (
        SELECT line_id FROM marks JOIN feeds ON feed = 'private:' || account_id || ':' || channel
        WHERE account_id = %(id)s
    )
    """,
    "DELETE FROM lines WHERE author_id = %(id)s",
    "DELETE FROM feeds WHERE feed = 'circle:' || %(id)s",
    """
    DELETE FROM marks
    WHERE channel = %(id)s AND account_id IN (SELECT channel FROM marks WHERE account_id = %(id)s)
    """,
    "DELETE FROM marks WHERE account_id = %(id)s",
    "DELETE FROM letters WHERE sender_id = %(id)s OR recipient_id = %(id)s",
    "DELETE FROM blocks WHERE blocker = %(id)s OR blocked = %(id)s",
    "DELETE FROM belongings WHERE account_id = %(id)s",
    "DELETE FROM effects WHERE account_id = %(id)s",
    "DELETE FROM records WHERE account_id = %(id)s",
    "DELETE FROM feats WHERE account_id = %(id)s",
    "DELETE FROM achievements WHERE account_id = %(id)s",
    "DELETE FROM dailies WHERE account_id = %(id)s",
    "DELETE FROM recovery_codes WHERE account_id = %(id)s",
    "DELETE FROM second_factors WHERE account_id = %(id)s",
    "DELETE FROM staff_roles WHERE account_id = %(id)s",
    "DELETE FROM appeals USING sanctions WHERE id = sanction_id AND account_id = %(id)s",
    """
    UPDATE marriages SET reason = ''
    WHERE (proposer = %(id)s OR accepter = %(id)s) AND ended_by = %(id)s
    """,
    """
    UPDATE residents SET destination = NULL, left_at = NULL, arrives_at = NULL,
        tournament_experience = 0, seen_at = '-infinity'
    WHERE account_id = %(id)s
    """,
    """
    UPDATE accounts SET name = '', name_key = NULL, skeleton = NULL, former_names = '{}',
        former_keys = '{}', password_hash = NULL, password_request = '', experience = 0,
        deleted_at = now()
    WHERE id = %(id)s
    """,
)


async def delete(town: Town, hasher: Passwords, password: str, context: Context) -> None:
    account_id = context.caller.account_id
    try:
        password_hash = await hasher.confirm(town.db, password, context)
        async with town.db.transaction() as tx:
            household = await households.lock(tx, account_id)
            if not await passwords.hold(tx, account_id, password_hash):
                raise Refused("WRONG_PASSWORD")
            for each in household:
                await erase(town, tx, each)
    except Refused:
        # A retry finds the password gone with the rest.
        if not await town.db.value(
            "SELECT deleted_at FROM accounts WHERE id = %(id)s", {"id": account_id}
        ):
            raise


async def erase(town: Town, tx: Transaction, account_id: str) -> None:
    values = {"id": account_id}
    place = (await people.lock(tx, account_id))[account_id]
    await marriages.dissolve(town, tx, account_id, "deletion")
    await sessions.end_all(town, tx, account_id)
    wishes = await tx.rows(
        "DELETE FROM wishes WHERE asker = %(id)s OR other = %(id)s RETURNING asker, other", values
    )
    town.tell(tx, {who for pair in wishes for who in pair}, "friends")
    for statement in _ERASURES:
        await tx.execute(statement, values)
    gone = StandingChanged(account_id=account_id, place=place, barred=True, deleted=True)
    await town.backend.outbox.add(tx, gone)
