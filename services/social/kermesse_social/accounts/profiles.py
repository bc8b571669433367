"""What is shown of an account."""

from kermesse.social.v1.social_pb2 import Me
from kermesse_core.database import Database
from kermesse_core.errors import NotFound
from kermesse_social.accounts import names, roles
from kermesse_social.progress.levels import standing
from kermesse_social.ruleset import Levels


async def id_of(db: Database, typed_name: str) -> str:
    account_id: str | None = await db.value(
        "SELECT id FROM accounts WHERE name_key = %(key)s", {"key": names.key_of(typed_name)}
    )
    if account_id is None:
        raise NotFound("ACCOUNT_NOT_FOUND")
    return account_id


async def own(db: Database, account_id: str, levels: Levels) -> Me:
    account = await db.row(
        """
        SELECT name, experience,
               ARRAY(SELECT role FROM staff_roles WHERE account_id = accounts.id) AS staff_roles
        FROM accounts WHERE id = %(id)s
        """,
        {"id": account_id},
    )
    if account is None:
        raise NotFound("ACCOUNT_NOT_FOUND")
    return Me(
        account_id=account_id,
        name=account.name,
        roles=roles.of_player(account.staff_roles),
        experience=account.experience,
        **standing(account.experience, levels)._asdict(),
    )
