"""The open escrows, with their age and whose stakes they hold."""

from kermesse.ledger.v1 import desk_pb2 as pb
from kermesse_core import paging
from kermesse_core.ledger import player
from kermesse_ledger.desk.office import Office
from kermesse_ledger.statements import DEFAULT_PAGE_SIZE

_OF_PLAYER = "WHERE account = %(account)s AND account LIKE 'player:%%'"


async def page(office: Office, request: pb.ListEscrowsRequest) -> pb.ListEscrowsResponse:
    size = request.page_size or DEFAULT_PAGE_SIZE
    rows = await office.db.rows(
        f"""
        SELECT page.*,
               (SELECT coalesce(refusal, 'KEY_REUSED') FROM entries
                WHERE key = 'close:' || page.reference) AS refusal,
               (SELECT json_agg(json_build_array(account, currency, amount) ORDER BY account)
                FROM stakes WHERE escrow = page.escrow) AS stakes
        FROM (
            SELECT escrow, reference, id, at
            FROM (SELECT DISTINCT escrow FROM stakes {request.account_id and _OF_PLAYER}) AS open,
                 LATERAL (
                     SELECT * FROM (
                         SELECT reference, id, at FROM entries
                         WHERE reference = substr(escrow, 8) AND refusal IS NULL OFFSET 0
                     ) AS own ORDER BY id LIMIT 1
                 ) AS opening
            WHERE id > %(after)s ORDER BY id LIMIT %(size)s + 1
        ) AS page ORDER BY id
        """,
        {
            "account": player(request.account_id),
            "after": paging.before(request.page_token) if request.page_token else 0,
            "size": size,
        },
    )
    found, token = paging.cut(rows, size, "id")
    parties = await office.parties.named(stake[0] for row in found for stake in row.stakes)
    escrows = [
        pb.OpenEscrow(
            reference=row.reference,
            opened_at=row.at,
            entry_id=row.id,
            refusal=row.refusal,
            stakes=[
                pb.HeldStake(party=parties[account], currency=currency, amount=amount)
                for account, currency, amount in row.stakes
            ],
        )
        for row in found
    ]
    now = office.backend.clock.now()
    return pb.ListEscrowsResponse(escrows=escrows, next_page_token=token, now=now)
