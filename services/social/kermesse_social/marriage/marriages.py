"""Marriages: how they end, and the temple's history of them."""

from collections.abc import Sequence
from typing import Literal

from kermesse.core.v1.link_pb2 import Caller
from kermesse.social.v1 import marriage_pb2 as pb
from kermesse_core import paging
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import NotFound, Refused
from kermesse_social import people
from kermesse_social.moderation import authority
from kermesse_social.town import Town

MAX_SUITORS = 100


async def spouse_of(db: Queries, account_id: str) -> str | None:
    current = await _current(db, account_id)
    return current and (current.accepter if current.proposer == account_id else current.proposer)


async def divorce(town: Town, spouse: str, marriage_id: str, reason: str) -> pb.Marriage:
    async with town.db.transaction() as tx:
        marriage = await _find(tx, marriage_id)
        if spouse not in (marriage.proposer, marriage.accepter):
            raise NotFound("MARRIAGE_NOT_FOUND")
        await _end(town, tx, marriage_id, "divorce", spouse, reason)
        return (await _shown(town, tx, [await _find(tx, marriage_id)]))[0]


async def dissolve(
    town: Town, tx: Transaction, account_id: str, ending: Literal["ban", "deletion"]
) -> None:
    """For a permanent ban or a deletion, which ends his proposals too."""
    await people.lock(tx, account_id)
    await forget_proposals(town, tx, account_id)
    if current := await _current(tx, account_id):
        await _end(town, tx, current.id, ending, account_id, "")


async def forget_proposals(town: Town, tx: Transaction, *account_ids: str) -> None:
    dropped = await tx.rows(
        """
        DELETE FROM proposals WHERE proposer = ANY (%(ids)s) OR beloved = ANY (%(ids)s)
        RETURNING proposer, beloved
        """,
        {"ids": list(account_ids)},
    )
    town.tell(tx, {*account_ids, *(who for pair in dropped for who in pair)}, "marriage")


async def edit_reason(town: Town, inquisitor: Caller, marriage_id: str, reason: str) -> pb.Marriage:
    async with town.db.transaction() as tx:
        values = {"id": marriage_id, "reason": reason}
        await tx.execute("SELECT FROM marriages WHERE id = %(id)s FOR NO KEY UPDATE", values)
        marriage = await _find(tx, marriage_id)
        if marriage.ending != "divorce":
            raise Refused("NOT_DIVORCED")
        for spouse in (marriage.proposer, marriage.accepter):
            await authority.require_stranger(tx, inquisitor, spouse)
        if reason != marriage.reason:
            await tx.execute(
                "UPDATE marriages SET reason = %(reason)s, edited = true WHERE id = %(id)s", values
            )
            await town.backend.log_staff(
                tx,
                inquisitor,
                "edit_divorce",
                marriage.ended_by,
                marriage_id=marriage_id,
                before=marriage.reason,
                after=reason,
            )
        return (await _shown(town, tx, [await _find(tx, marriage_id)]))[0]


async def history(town: Town, size: int, token: str) -> pb.ListMarriagesResponse:
    rows = await town.db.rows(
        "SELECT * FROM marriages WHERE number < %(before)s ORDER BY number DESC LIMIT %(size)s + 1",
        {"before": paging.before(token), "size": size},
    )
    found, next_token = paging.cut(rows, size, "number")
    marriages = await _shown(town, town.db, found)
    return pb.ListMarriagesResponse(marriages=marriages, next_page_token=next_token)


async def hearth(town: Town, account_id: str) -> pb.Hearth:
    values = {"me": account_id, "most": MAX_SUITORS}
    if current := await _current(town.db, account_id):
        return pb.Hearth(marriage=(await _shown(town, town.db, [current]))[0])
    beloved = await town.db.value("SELECT beloved FROM proposals WHERE proposer = %(me)s", values)
    suitors = await town.db.rows(
        "SELECT proposer FROM proposals WHERE beloved = %(me)s ORDER BY at DESC LIMIT %(most)s",
        values,
    )
    named = await people.load(town, town.db, [beloved, *(row.proposer for row in suitors)])
    return pb.Hearth(proposed_to=named.get(beloved), suitors=[named[r.proposer] for r in suitors])


async def _end(
    town: Town, tx: Transaction, marriage_id: str, ending: str, by: str, reason: str
) -> None:
    """The `WHERE` settles the race when both spouses ask at once."""
    freed = await tx.rows(
        """
        WITH ended AS (
            UPDATE marriages
            SET ended_at = %(now)s, ending = %(ending)s, ended_by = %(by)s, reason = %(reason)s
            WHERE id = %(id)s AND ended_at IS NULL RETURNING proposer, accepter
        )
        DELETE FROM spouses USING ended WHERE account_id IN (proposer, accepter)
        RETURNING account_id
        """,
        {"id": marriage_id, "ending": ending, "by": by, "reason": reason, "now": town.now()},
    )
    town.tell(tx, [row.account_id for row in freed], "marriage")


async def _current(db: Queries, account_id: str) -> Row | None:
    return await db.row(
        "SELECT marriages.* FROM spouses JOIN marriages ON id = marriage_id"
        " WHERE account_id = %(me)s",
        {"me": account_id},
    )


async def _find(db: Queries, marriage_id: str) -> Row:
    marriage = await db.row("SELECT * FROM marriages WHERE id = %(id)s", {"id": marriage_id})
    if marriage is None:
        raise NotFound("MARRIAGE_NOT_FOUND")
    return marriage


async def _shown(town: Town, db: Queries, rows: Sequence[Row]) -> list[pb.Marriage]:
    named = await people.load(town, db, [who for r in rows for who in (r.proposer, r.accepter)])
    return [
        pb.Marriage(
            marriage_id=row.id,
            proposer=named[row.proposer],
            accepter=named[row.accepter],
            wed_at=row.wed_at,
            ended_at=row.ended_at,
            ending=row.ending,
            ended_by=row.ended_by,
            reason=row.reason,
            edited=row.edited,
        )
        for row in rows
    ]
