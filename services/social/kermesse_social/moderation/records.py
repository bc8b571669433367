"""Sanctions as they are shown: to the player, in his record, and in the jail's list."""

from collections.abc import Sequence

from kermesse.social.v1 import moderation_pb2 as pb
from kermesse_core import paging
from kermesse_core.database import Row
from kermesse_core.errors import NotFound
from kermesse_social import people
from kermesse_social.accounts import households
from kermesse_social.staff import roles
from kermesse_social.town import Town

MAX_LISTED = 50

WITH_APPEALS = """
    SELECT sanctions.*, appeals.number AS appeal_number, text, at, answered_at, granted, answer,
           lifted_at IS NULL AND (ends_at IS NULL OR ends_at > %(now)s) AS in_force
    FROM sanctions LEFT JOIN appeals ON sanction_id = id
"""


async def own(town: Town, account_id: str) -> pb.OwnSanctions:
    sanctions = await _of(town, await households.of(town.db, account_id))
    for sanction in sanctions:
        sanction.ClearField("imposed_by")
    return pb.OwnSanctions(sanctions=sanctions, now=town.now())


async def one(town: Town, sanction_id: str) -> pb.Sanction:
    values = {"id": sanction_id, "now": town.now()}
    rows = await town.db.rows(f"{WITH_APPEALS} WHERE id = %(id)s", values)
    return (await shown(town, rows))[0]


async def of_player(town: Town, account_id: str) -> pb.PlayerRecord:
    account = await town.db.row(
        """
        SELECT former_names, owner_id, (extract(epoch FROM created_at) * 1000)::bigint AS since,
               ARRAY(SELECT role FROM staff_roles WHERE account_id = accounts.id) AS staff_roles,
               against.*
        FROM accounts, LATERAL (
            SELECT count(*) FILTER (WHERE decided_at IS NULL) AS open,
                   count(*) FILTER (WHERE upheld) AS upheld
            FROM reports WHERE accused_id = accounts.id
        ) AS against
        WHERE id = %(id)s
        """,
        {"id": account_id},
    )
    if account is None:
        raise NotFound("ACCOUNT_NOT_FOUND")
    household = await households.of(town.db, account_id)
    named = await people.load(town, town.db, [*household, account.owner_id])
    return pb.PlayerRecord(
        person=named[account_id],
        created_at=account.since,
        former_names=account.former_names,
        roles=roles.of_player(account.staff_roles),
        owner=named.get(account.owner_id),
        bots=[named[bot] for bot in household[1:]],
        sanctions=await _of(town, household),
        open_reports=account.open,
        upheld_reports=account.upheld,
    )


async def prisoners(town: Town, size: int, token: str) -> pb.ListPrisonersResponse:
    rows = await town.db.rows(
        f"""
        {WITH_APPEALS}
        WHERE kind = 'jail' AND NOT served AND ends_at > %(now)s AND sanctions.number < %(before)s
          AND (SELECT deleted_at IS NULL FROM accounts WHERE accounts.id = account_id)
        ORDER BY sanctions.number DESC LIMIT %(size)s + 1
        """,
        {"now": town.now(), "before": paging.before(token), "size": size},
    )
    found, next_token = paging.cut(rows, size, "number")
    return pb.ListPrisonersResponse(terms=await shown(town, found), next_page_token=next_token)


async def shown(town: Town, rows: Sequence[Row]) -> list[pb.Sanction]:
    named = await people.load(
        town, town.db, [p for r in rows for p in (r.account_id, r.imposed_by)]
    )
    return [
        pb.Sanction(
            sanction_id=row.id,
            person=named[row.account_id],
            kind=pb.SanctionKind.Value(f"SANCTION_KIND_{row.kind.upper()}"),
            reason=row.reason,
            imposed_at=row.imposed_at,
            ends_at=row.ends_at,
            lifted_at=row.lifted_at,
            in_force=row.in_force,
            appeal=_appeal(row) if row.appeal_number else None,
            imposed_by=named.get(row.imposed_by),
        )
        for row in rows
    ]


def _appeal(row: Row) -> pb.Appeal:
    return pb.Appeal(
        text=row.text,
        at=row.at,
        answered_at=row.answered_at,
        granted=row.granted,
        answer=row.answer,
    )


async def _of(town: Town, account_ids: list[str]) -> list[pb.Sanction]:
    rows = await town.db.rows(
        f"{WITH_APPEALS} WHERE account_id = ANY (%(ids)s)"
        " ORDER BY in_force DESC, sanctions.number DESC LIMIT %(most)s",
        {"ids": account_ids, "now": town.now(), "most": MAX_LISTED},
    )
    return await shown(town, rows)
