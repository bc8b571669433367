"""Reports: made by players, and decided once by staff."""

from collections.abc import Mapping, Sequence

from psycopg.types.json import Jsonb

from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.options_pb2 import ROLE_ADMIN, ROLE_MODERATOR
from kermesse.social.v1 import moderation_pb2 as pb
from kermesse_core import paging, requests, texts
from kermesse_core.bus import EVERYONE, News
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import Invalid, NotFound, Refused
from kermesse_core.ids import new_id
from kermesse_core.rpc.protojson import enum_names
from kermesse_social import people
from kermesse_social.accounts import households
from kermesse_social.moderation import authority, evidence, queues, sanctions
from kermesse_social.staff import roles
from kermesse_social.town import Town

_KINDS = {number: name for number, name in enum_names(pb.ReportKind.DESCRIPTOR).items() if number}


async def file(
    town: Town, hosts: Mapping[str, str], caller: Caller, request: pb.FileReportRequest
) -> None:
    kind, reporter = _KINDS.get(request.kind, ""), caller.account_id
    has_comment = kind in ("player", "deal") or request.comment.strip()
    comment = texts.tidy(request.comment, "comment", lines=True) if has_comment else ""
    found = None
    if kind == "deal":
        found = await evidence.of_deal(
            town.backend.peers, hosts, caller, request.subject_id, request.accused_id
        )
    elif kind == "line":
        found = await evidence.of_line(
            town.db, town.backend.peers, hosts, reporter, request.subject_id
        )
    elif kind:
        found = await evidence.GATHER[kind](town.db, reporter, request.subject_id)
    if found is None:
        raise Refused("NOTHING_TO_REPORT")
    if found.accused_id == reporter:
        raise Invalid("NOT_YOURSELF")
    await town.db.execute(
        """
        INSERT INTO reports (id, kind, subject_id, reporter_id, accused_id, comment, evidence, at)
        VALUES (%(id)s, %(kind)s, %(subject)s, %(reporter)s, %(accused)s, %(comment)s,
                %(evidence)s, %(now)s)
        ON CONFLICT DO NOTHING
        """,
        {
            "id": new_id(),
            "kind": kind,
            "subject": request.subject_id,
            "reporter": reporter,
            "accused": found.accused_id,
            "comment": comment,
            "evidence": Jsonb(found.exhibits),
            "now": town.now(),
        },
    )


async def page(
    town: Town, member: Caller, request: pb.ListReportsRequest
) -> pb.ListReportsResponse:
    paged, values = queues.page(request, "number")
    is_admin = ROLE_ADMIN in member.roles
    rows = await town.db.rows(
        f"""
        SELECT * FROM reports
        WHERE (decided_at IS NOT NULL) = %(decided)s AND kind = ANY (%(kinds)s)
          AND accused_id NOT IN (SELECT id FROM accounts WHERE id = %(me)s OR owner_id = %(me)s)
          AND (%(is_admin)s OR NOT EXISTS (
              SELECT FROM accounts JOIN staff_roles ON account_id = coalesce(owner_id, accounts.id)
              WHERE accounts.id = accused_id
          ))
          AND {paged}
        """,
        values | {"kinds": _kinds_for(member), "me": member.account_id, "is_admin": is_admin},
    )
    found, next_token = paging.cut(rows, queues.size(request), "number")
    return pb.ListReportsResponse(reports=await _shown(town, found), next_page_token=next_token)


async def decide(town: Town, member: Caller, request: pb.DecideReportRequest) -> pb.Report:
    if request.HasField("sentence") or request.erase:
        roles.require(member, ROLE_MODERATOR)
    wanted = {"id": request.report_id, "kinds": _kinds_for(member)}
    query = "SELECT * FROM reports WHERE id = %(id)s AND kind = ANY (%(kinds)s)"
    async with town.db.transaction() as tx:
        key, is_first = await requests.once(tx, member.account_id, request)
        report = await tx.row(query, wanted)
        if report is None:
            raise NotFound("REPORT_NOT_FOUND")
        if is_first:
            await _close(town, tx, member, report, request)
            if request.HasField("sentence"):
                await sanctions.impose(town, tx, member, report.accused_id, request.sentence, key)
    return (await _shown(town, await town.db.rows(query, wanted)))[0]


async def _close(
    town: Town, tx: Transaction, member: Caller, report: Row, request: pb.DecideReportRequest
) -> None:
    """The `WHERE` settles the race between two members, over this report or its twins."""
    await households.lock(tx, report.accused_id)
    await authority.require_over(tx, member, report.accused_id)
    upheld = request.upheld or request.erase or request.HasField("sentence")
    closed = await tx.rows(
        """
        UPDATE reports SET decided_at = %(now)s, decided_by = %(member)s, upheld = %(upheld)s
        WHERE (kind, subject_id, accused_id) = (%(kind)s, %(subject_id)s, %(accused_id)s)
          AND decided_at IS NULL AND (id = %(id)s OR kind <> 'player')
        RETURNING id
        """,
        report._asdict() | {"now": town.now(), "member": member.account_id, "upheld": upheld},
    )
    if report.id not in [row.id for row in closed]:
        raise Refused("REPORT_DECIDED")
    action = "uphold_report" if upheld else "dismiss_report"
    await town.backend.log_staff(tx, member, action, report.accused_id, kind=report.kind)
    if request.erase and report.kind == "line":
        await _erase_line(town, tx, member, report)


async def _erase_line(town: Town, tx: Transaction, member: Caller, report: Row) -> None:
    if await tx.execute(
        "DELETE FROM lines WHERE id = %(id)s AND scope IN ('place', 'circle', 'nation')",
        {"id": int(report.subject_id)},
    ):
        await town.backend.log_staff(tx, member, "erase_line", report.accused_id)
        erased = News([], "erased", report.subject_id, room=EVERYONE)
        tx.after_commit(lambda: town.bus.spread(erased))


def _kinds_for(member: Caller) -> list[str]:
    return list(_KINDS.values()) if roles.holds(member, ROLE_MODERATOR) else ["divorce"]


async def _shown(town: Town, rows: Sequence[Row]) -> list[pb.Report]:
    involved = [who for r in rows for who in (r.reporter_id, r.accused_id, r.decided_by)]
    named = await people.load(town, town.db, involved)
    return [
        pb.Report(
            report_id=row.id,
            kind=pb.ReportKind.Value(f"REPORT_KIND_{row.kind.upper()}"),
            subject_id=row.subject_id,
            reporter=named[row.reporter_id],
            accused=named[row.accused_id],
            comment=row.comment,
            at=row.at,
            evidence=[pb.Exhibit(**exhibit) for exhibit in row.evidence],
            decided_at=row.decided_at,
            decided_by=named.get(row.decided_by),
            upheld=row.upheld,
        )
        for row in rows
    ]
