"""A letter is one row, which stays until both players have deleted their copies."""

from collections.abc import Sequence

from kermesse.social.v1 import mail_pb2 as pb
from kermesse_core import crashpoints, paging, requests, texts
from kermesse_core.database import Queries, Row
from kermesse_core.errors import Invalid, NotFound
from kermesse_social import people
from kermesse_social.friends import bonds
from kermesse_social.town import Town


async def send(town: Town, sender: str, request: pb.SendLetterRequest) -> pb.Letter:
    letter = {
        "sender": sender,
        "recipient": request.account_id,
        "subject": texts.tidy(request.subject, "subject"),
        "text": texts.tidy(request.text, "text", lines=True),
        "reply_to": request.reply_to,
        "now": town.now(),
    }
    async with town.db.transaction() as tx:
        letter["id"], is_first = await requests.once(tx, sender, request)
        if is_first:
            await bonds.require_reachable(tx, sender, request.account_id)
            if request.reply_to and not await tx.value(
                """
                SELECT true FROM letters WHERE id = %(reply_to)s AND (sender_id, recipient_id)
                    IN ((%(sender)s, %(recipient)s), (%(recipient)s, %(sender)s))
                """,
                letter,
            ):
                raise NotFound("LETTER_NOT_FOUND")
            await tx.execute(
                """
                INSERT INTO letters (id, sender_id, recipient_id, subject, text, reply_to, at)
                VALUES (%(id)s, %(sender)s, %(recipient)s, %(subject)s, %(text)s, %(reply_to)s,
                        %(now)s)
                """,
                letter,
            )
            town.tell(tx, [sender, request.account_id], "mail")
        rows = await tx.rows("SELECT * FROM letters WHERE id = %(id)s", letter)
        sent = await _shown(town, tx, sender, rows)
    crashpoints.reach("mail.after_commit")
    # A late repeat may find it deleted by both.
    return sent[0] if sent else pb.Letter(letter_id=str(letter["id"]))


async def page(town: Town, reader: str, box: str, size: int, token: str) -> pb.ListLettersResponse:
    if box not in ("inbox", "sent"):
        raise Invalid("UNKNOWN_BOX", boxes=["inbox", "sent"])
    his = (
        "recipient_id = %(me)s AND in_inbox" if box == "inbox" else "sender_id = %(me)s AND in_sent"
    )
    rows = await town.db.rows(
        f"SELECT * FROM letters WHERE {his} AND number < %(before)s"
        " ORDER BY number DESC LIMIT %(size)s + 1",
        {"me": reader, "before": paging.before(token), "size": size},
    )
    found, next_token = paging.cut(rows, size, "number")
    letters = await _shown(town, town.db, reader, found)
    return pb.ListLettersResponse(letters=letters, next_page_token=next_token)


async def open_one(town: Town, reader: str, letter_id: str) -> pb.Letter:
    rows = await town.db.rows(
        """
        UPDATE letters SET unread = unread AND recipient_id <> %(me)s
        WHERE id = %(id)s AND (recipient_id = %(me)s AND in_inbox OR sender_id = %(me)s AND in_sent)
        RETURNING *
        """,
        {"me": reader, "id": letter_id},
    )
    if not rows:
        raise NotFound("LETTER_NOT_FOUND")
    return (await _shown(town, town.db, reader, rows))[0]


async def mark_read(town: Town, reader: str, match_id: str) -> int:
    """Those about one match, or with none all."""
    async with town.db.transaction() as tx:
        marked = await tx.execute(
            """
            UPDATE letters SET unread = false
            WHERE recipient_id = %(me)s AND unread AND in_inbox AND %(match)s IN ('', match_id)
            """,
            {"me": reader, "match": match_id},
        )
        if marked:
            town.tell(tx, [reader], "mail")
    return marked


async def delete(town: Town, reader: str, letter_id: str) -> None:
    values = {"me": reader, "id": letter_id}
    async with town.db.transaction() as tx:
        await tx.execute(
            """
            UPDATE letters SET in_inbox = in_inbox AND recipient_id <> %(me)s,
                               in_sent = in_sent AND sender_id IS DISTINCT FROM %(me)s
            WHERE id = %(id)s AND %(me)s IN (sender_id, recipient_id)
            """,
            values,
        )
        await tx.execute(
            "DELETE FROM letters WHERE id = %(id)s AND NOT (in_inbox OR in_sent)", values
        )
        town.tell(tx, [reader], "mail")


async def _shown(town: Town, db: Queries, reader: str, rows: Sequence[Row]) -> list[pb.Letter]:
    named = await people.load(town, db, [p for r in rows for p in (r.sender_id, r.recipient_id)])
    return [
        pb.Letter(
            letter_id=row.id,
            sender=named.get(row.sender_id),
            recipient=named[row.recipient_id],
            subject=row.subject,
            text=row.text,
            reply_to=row.reply_to,
            at=row.at,
            unread=row.unread and row.recipient_id == reader,
            kind=row.kind,
            match_id=row.match_id,
            params=(row.params or "{}").encode(),
        )
        for row in rows
    ]
