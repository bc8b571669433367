"""Appeals: one to a sanction, and one answer to each."""

from kermesse.core.v1.link_pb2 import Caller
from kermesse.social.v1 import moderation_pb2 as pb
from kermesse_core import paging, requests, texts
from kermesse_core.errors import NotFound, Refused
from kermesse_social.accounts import households
from kermesse_social.moderation import authority, queues, records, sanctions
from kermesse_social.staff import roles
from kermesse_social.town import Town


async def file(town: Town, account_id: str, sanction_id: str, typed: str) -> None:
    """Against a sanction of his own, or of one of his bots."""
    text = texts.tidy(typed, "text", lines=True)
    values = {"id": sanction_id, "text": text, "now": town.now()}
    async with town.db.transaction() as tx:
        household = await households.lock(tx, account_id)
        sanction = await tx.row(f"{records.WITH_APPEALS} WHERE id = %(id)s", values)
        if sanction is None or sanction.account_id not in household:
            raise NotFound("SANCTION_NOT_FOUND")
        if sanction.text == text:
            return
        if sanction.appeal_number:
            raise Refused("ALREADY_APPEALED")
        if not sanction.in_force:
            raise Refused("SANCTION_OVER")
        await tx.execute(
            "INSERT INTO appeals (sanction_id, text, at) VALUES (%(id)s, %(text)s, %(now)s)", values
        )


async def page(
    town: Town, member: Caller, request: pb.ListAppealsRequest
) -> pb.ListAppealsResponse:
    paged, values = queues.page(request, "appeals.number")
    rows = await town.db.rows(
        f"""
        {records.WITH_APPEALS}
        WHERE (answered_at IS NOT NULL) = %(decided)s AND kind = ANY (%(kinds)s)
          AND account_id <> ALL (%(own)s) AND {paged}
        """,
        values
        | {
            "now": town.now(),
            "kinds": [k for k, role in authority.LIFTED_BY.items() if roles.holds(member, role)],
            "own": await households.of(town.db, member.account_id),
        },
    )
    found, next_token = paging.cut(rows, queues.size(request), "appeal_number")
    listed = await records.shown(town, found)
    return pb.ListAppealsResponse(sanctions=listed, next_page_token=next_token)


async def answer(town: Town, member: Caller, request: pb.AnswerAppealRequest) -> None:
    text = texts.tidy(request.answer, "answer")
    values = {"id": request.sanction_id, "granted": request.granted, "answer": text}
    async with town.db.transaction() as tx:
        if not (await requests.once(tx, member.account_id, request)).is_first:
            return
        sanction = await sanctions.hold(tx, request.sanction_id)
        appeal = await tx.row("SELECT answered_at FROM appeals WHERE sanction_id = %(id)s", values)
        if sanction is None or appeal is None:
            raise NotFound("APPEAL_NOT_FOUND")
        await sanctions.require_power(tx, member, sanction)
        if appeal.answered_at:
            raise Refused("APPEAL_ANSWERED")
        await tx.execute(
            """
            UPDATE appeals SET answered_at = %(now)s, granted = %(granted)s, answer = %(answer)s
            WHERE sanction_id = %(id)s
            """,
            values | {"now": town.now()},
        )
        action = "grant_appeal" if request.granted else "reject_appeal"
        await town.backend.log_staff(tx, member, action, sanction.account_id, answer=text)
        if request.granted:
            await sanctions.lift(town, tx, member, sanction, text)
        town.tell(tx, [sanction.account_id], "me")
