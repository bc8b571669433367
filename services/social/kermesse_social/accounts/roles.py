"""Staff roles."""

from collections.abc import Iterable

from kermesse.core.v1 import options_pb2 as options
from kermesse_core.database import Database
from kermesse_core.errors import Invalid
from kermesse_core.rpc.methods import role_name
from kermesse_core.telemetry.logs import log

_STAFF = {role_name(role): role for role in options.Role.values() if role > options.ROLE_PLAYER}


def of_player(staff_roles: Iterable[str]) -> list[options.Role.ValueType]:
    return [options.ROLE_PLAYER, *sorted(_STAFF[name] for name in staff_roles)]


async def grant(db: Database, account_id: str, role: options.Role.ValueType) -> None:
    if role not in _STAFF.values():
        raise Invalid("NOT_A_STAFF_ROLE")
    if await db.execute(
        "INSERT INTO staff_roles VALUES (%(account)s, %(role)s) ON CONFLICT DO NOTHING",
        {"account": account_id, "role": role_name(role)},
    ):
        log.info("role granted", account_id=account_id, role=role_name(role))
