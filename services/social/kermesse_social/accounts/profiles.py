"""An account as its owner sees it, and its name."""

from psycopg.errors import UniqueViolation

from kermesse.social.v1.social_pb2 import Me
from kermesse.social.v1.town_pb2 import StandingChanged
from kermesse_core.bus import SESSION_NEWS
from kermesse_core.database import Queries
from kermesse_core.errors import NotFound, Refused
from kermesse_social import people
from kermesse_social.accounts import names
from kermesse_social.progress.levels import standing
from kermesse_social.staff import roles
from kermesse_social.town import Town

FORMER_NAMES = 5


async def find(db: Queries, typed_name: str) -> str | None:
    account_id: str | None = await db.value(
        "SELECT id FROM accounts WHERE name_key = %(key)s", {"key": names.key_of(typed_name)}
    )
    return account_id


async def id_of(db: Queries, typed_name: str) -> str:
    account_id = await find(db, typed_name)
    if account_id is None:
        raise NotFound("ACCOUNT_NOT_FOUND")
    return account_id


async def own(town: Town, account_id: str, *, locked: bool = False) -> Me:
    """`locked` says that the session's staff roles wait for the second factor."""
    account = await town.db.row(
        """
        SELECT name, experience, automated,
               ARRAY(SELECT role FROM staff_roles WHERE account_id = accounts.id) AS staff_roles,
               EXISTS (SELECT FROM binding(id, owner_id, %(now)s)) AS sanctioned,
               EXISTS (SELECT FROM second_factors
                       WHERE account_id = accounts.id AND enrolling_session IS NULL) AS enrolled
        FROM accounts WHERE id = %(id)s
        """,
        {"id": account_id, "now": town.now()},
    )
    if account is None:
        raise NotFound("ACCOUNT_NOT_FOUND")
    return Me(
        account_id=account_id,
        name=account.name,
        roles=roles.of_player(account.staff_roles),
        experience=account.experience,
        **standing(account.experience, town.rules.levels)._asdict(),
        automated=account.automated,
        sanctioned=account.sanctioned,
        second_factor=("code" if account.enrolled else "enrolment") if locked else "",
    )


async def rename(town: Town, account_id: str, name: names.Name) -> None:
    async with town.db.transaction() as tx:
        place = (await people.lock(tx, account_id))[account_id]
        try:
            changed = await tx.execute(
                """
                UPDATE accounts SET name = %(shown)s, name_key = %(key)s, skeleton = %(skeleton)s,
                    former_names = (name || array_remove(former_names, name))[:%(kept)s],
                    former_keys = (name_key || array_remove(former_keys, name_key))[:%(kept)s]
                WHERE id = %(id)s AND name <> %(shown)s AND deleted_at IS NULL
                """,
                {"id": account_id, "kept": FORMER_NAMES} | name._asdict(),
            )
        except UniqueViolation:
            raise Refused("NAME_TAKEN") from None
        if changed:
            await town.backend.outbox.add(tx, StandingChanged(account_id=account_id, place=place))
            town.tell(tx, [account_id], SESSION_NEWS)
            town.tell(tx, [account_id], "me")
