"""Who may judge whom."""

from kermesse.core.v1 import options_pb2 as options
from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.database import Queries, Row
from kermesse_core.errors import NotFound, Refused
from kermesse_social.moderation.in_force import Kind
from kermesse_social.staff import roles

# Who may end each kind early, and so hears the appeals against it.
LIFTED_BY: dict[Kind, roles.Role] = {
    "mute": options.ROLE_MODERATOR,
    "ban": options.ROLE_MODERATOR,
    "jail": options.ROLE_INQUISITOR,
}


async def require_stranger(db: Queries, member: Caller, account_id: str) -> Row:
    """Nobody judges himself or his own bot."""
    account = await db.row(
        """
        SELECT coalesce(owner_id, id) AS person, deleted_at IS NOT NULL AS deleted, ARRAY(
            SELECT role FROM staff_roles WHERE account_id = coalesce(owner_id, id)
        ) AS staff_roles
        FROM accounts WHERE id = %(id)s
        """,
        {"id": account_id},
    )
    if account is None:
        raise NotFound("ACCOUNT_NOT_FOUND")
    if account.person == member.account_id:
        raise Refused("NOT_YOUR_OWN_CASE")
    return account


async def require_over(db: Queries, member: Caller, account_id: str) -> Row:
    """Only an admin judges staff, so that no moderator can silence or shelter his colleagues."""
    account = await require_stranger(db, member, account_id)
    if account.staff_roles and options.ROLE_ADMIN not in member.roles:
        raise Refused("STAFF_PROTECTED")
    return account
