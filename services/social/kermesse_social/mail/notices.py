"""Letters from games. They have no sender, and only the client knows what their kinds mean."""

from kermesse.core.v1.events_pb2 import NoticePosted
from kermesse_core.database import Transaction
from kermesse_core.ids import new_id
from kermesse_social import people
from kermesse_social.town import Town


async def deliver(town: Town, tx: Transaction, notice: NoticePosted) -> None:
    # Held, so that no letter outlives an account that is being deleted.
    readers = list(await people.lock(tx, *notice.account_ids))
    delivered = await tx.rows(
        """
        INSERT INTO letters (id, recipient_id, kind, match_id, params, at, in_sent)
        SELECT letter_id, id, %(kind)s, %(match)s, %(params)s, %(at)s, false
        FROM unnest(%(ids)s::text[], %(readers)s::text[]) AS copy (letter_id, reader)
        JOIN accounts ON id = reader AND deleted_at IS NULL
        RETURNING recipient_id
        """,
        {
            "ids": [new_id() for _ in readers],
            "readers": readers,
            "kind": notice.kind,
            "match": notice.match_id,
            "params": notice.params.decode() or "{}",
            "at": notice.at,
        },
    )
    town.tell(tx, [row.recipient_id for row in delivered], "mail", notice.match_id)
