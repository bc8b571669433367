"""Staff roles."""

from collections.abc import Iterable
from typing import TypeAlias

from kermesse.core.v1 import options_pb2 as options
from kermesse.core.v1.link_pb2 import Caller
from kermesse.social.v1.staff_pb2 import ListMembersResponse, Member
from kermesse_core.bus import SESSION_NEWS
from kermesse_core.database import Transaction
from kermesse_core.errors import Forbidden, Invalid, NotFound, Refused
from kermesse_core.rpc.methods import role_name
from kermesse_social import people
from kermesse_social.town import Town

Role: TypeAlias = options.Role.ValueType

_STAFF = {role_name(role): role for role in options.Role.values() if role > options.ROLE_PLAYER}


def of_player(staff_roles: Iterable[str]) -> list[Role]:
    return [options.ROLE_PLAYER, *sorted(_STAFF[name] for name in staff_roles)]


def holds(member: Caller, role: Role) -> bool:
    return role in member.roles or options.ROLE_ADMIN in member.roles


def require(member: Caller, role: Role) -> None:
    if not holds(member, role):
        raise Forbidden("ROLE_REQUIRED", roles=[role_name(role)])


def require_delegable(role: Role) -> None:
    """Or one admin's stolen session could make more admins, and lock the others out."""
    if role == options.ROLE_ADMIN:
        raise Refused("OPERATOR_ONLY")


async def members(town: Town) -> ListMembersResponse:
    rows = await town.db.rows(
        """
        SELECT account_id, array_agg(role) AS roles, account_id IN (
            SELECT account_id FROM second_factors WHERE enrolling_session IS NULL
        ) AS enrolled
        FROM staff_roles GROUP BY account_id
        """
    )
    of = {row.account_id: row for row in rows}
    return ListMembersResponse(
        members=[
            Member(
                person=person,
                roles=of_player(of[person.account_id].roles)[1:],
                enrolled=of[person.account_id].enrolled,
            )
            for person in await people.by_name(town, town.db, of)
        ]
    )


async def grant(town: Town, operator: Caller, account_id: str, role: Role) -> None:
    values = {"account": account_id, "role": _name_of(role)}
    async with town.db.transaction() as tx:
        await people.lock(tx, account_id)
        owned_bot = await tx.value(
            "SELECT owner_id IS NOT NULL FROM accounts"
            " WHERE id = %(account)s AND deleted_at IS NULL",
            values,
        )
        if owned_bot is None:
            raise NotFound("ACCOUNT_NOT_FOUND")
        if owned_bot:
            raise Refused("NOT_FOR_BOTS")
        if await tx.execute(
            "INSERT INTO staff_roles VALUES (%(account)s, %(role)s) ON CONFLICT DO NOTHING", values
        ):
            await _changed(town, tx, operator, "grant_role", account_id, role)


async def revoke(town: Town, operator: Caller, account_id: str, role: Role) -> None:
    async with town.db.transaction() as tx:
        if await tx.execute(
            "DELETE FROM staff_roles WHERE (account_id, role) = (%(account)s, %(role)s)",
            {"account": account_id, "role": _name_of(role)},
        ):
            await _changed(town, tx, operator, "revoke_role", account_id, role)


def _name_of(role: Role) -> str:
    if role not in _STAFF.values():
        raise Invalid("NOT_A_STAFF_ROLE")
    return role_name(role)


async def _changed(
    town: Town, tx: Transaction, operator: Caller, action: str, account_id: str, role: Role
) -> None:
    await town.backend.log_staff(tx, operator, action, account_id, role=role_name(role))
    town.tell(tx, [account_id], SESSION_NEWS)
    town.tell(tx, [account_id], "me")
