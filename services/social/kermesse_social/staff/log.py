"""The staff log, which every service feeds. This service's role can only add to it."""

from kermesse.core.v1.events_pb2 import StaffActed
from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.options_pb2 import ROLE_SUPPORT
from kermesse.social.v1 import staff_pb2 as pb
from kermesse_core import paging
from kermesse_core.database import Database, Transaction
from kermesse_social import people
from kermesse_social.accounts import profiles
from kermesse_social.staff import roles
from kermesse_social.town import Town


async def keep(service: str, tx: Transaction, act: StaffActed) -> None:
    await tx.execute(
        """
        INSERT INTO staff_log (at, service, member_id, member_name, action, target, detail)
        VALUES (%(at)s, %(service)s, %(id)s, %(name)s, %(action)s, %(target)s, %(detail)s)
        """,
        {
            "at": act.at,
            "service": service,
            # An operator has no name, whatever id his command used to pass an access check.
            "id": act.account_id if act.name else "",
            "name": act.name,
            "action": act.action,
            "target": act.target,
            "detail": act.detail.decode() or "{}",
        },
    )


async def page(
    town: Town, reader: Caller, request: pb.ListStaffActsRequest
) -> pb.ListStaffActsResponse:
    size = request.page_size or paging.SIZE
    rows = await town.db.rows(
        """
        SELECT number, at, service, member_id, member_name, action, target,
               convert_to(detail::text, 'UTF8') AS detail
        FROM staff_log
        WHERE number < %(before)s AND %(own)s IN ('', member_id) AND %(member)s IN ('', member_id)
          AND %(action)s IN ('', action) AND %(target)s IN ('', target)
        ORDER BY number DESC LIMIT %(size)s + 1
        """,
        {
            "before": paging.before(request.page_token),
            "own": "" if roles.holds(reader, ROLE_SUPPORT) else reader.account_id,
            "member": await _id_for(town.db, request.member),
            "action": request.action,
            "target": await _id_for(town.db, request.target),
            "size": size,
        },
    )
    found, next_token = paging.cut(rows, size, "number")
    named = await people.load(town, town.db, [row.target for row in found])
    actions = await town.db.rows("SELECT DISTINCT action FROM staff_log ORDER BY action")
    return pb.ListStaffActsResponse(
        acts=[pb.StaffAct(**row._asdict(), target_person=named.get(row.target)) for row in found],
        next_page_token=next_token,
        actions=[row.action for row in actions],
    )


async def _id_for(db: Database, name_or_id: str) -> str:
    return name_or_id and (await profiles.find(db, name_or_id) or name_or_id)
