"""The gifts that a player has had, which anyone may see."""

from kermesse.social.v1 import shop_pb2 as pb
from kermesse.social.v1.profiles_pb2 import GiftCount
from kermesse_core import paging
from kermesse_core.database import Queries
from kermesse_social import people
from kermesse_social.town import Town


async def counts(db: Queries, account_id: str) -> list[GiftCount]:
    rows = await db.rows(
        """
        SELECT item, count(*) AS gifts FROM purchases
        WHERE target_id = %(id)s AND kind = 'gift' AND state = 'done' GROUP BY item ORDER BY item
        """,
        {"id": account_id},
    )
    return [GiftCount(item=item, count=count) for item, count in rows]


async def page(town: Town, account_id: str, size: int, token: str) -> pb.ListGiftsResponse:
    rows = await town.db.rows(
        """
        SELECT number, item, buyer_id, at FROM purchases
        WHERE target_id = %(id)s AND kind = 'gift' AND state = 'done' AND number < %(before)s
        ORDER BY number DESC LIMIT %(size)s + 1
        """,
        {"id": account_id, "before": paging.before(token), "size": size},
    )
    found, next_token = paging.cut(rows, size, "number")
    givers = await people.load(town, town.db, [row.buyer_id for row in found])
    gifts = [pb.Gift(item=row.item, giver=givers[row.buyer_id], at=row.at) for row in found]
    return pb.ListGiftsResponse(gifts=gifts, next_page_token=next_token)
