"""Taking an order: everything about it but the money is decided here, under the buyer's lock."""

from kermesse.social.v1 import shop_pb2 as pb
from kermesse_core import requests
from kermesse_core.database import Transaction
from kermesse_core.errors import Invalid, NotFound, Refused
from kermesse_social import people
from kermesse_social.chat import lines
from kermesse_social.friends import bonds
from kermesse_social.moderation import in_force
from kermesse_social.shop import belongings, catalogue, till
from kermesse_social.town import Town


async def take(town: Town, buyer: str, request: pb.BuyRequest) -> str:
    """Returns the purchase's id."""
    async with town.db.transaction() as tx:
        purchase_id, is_first = await requests.once(tx, buyer, request)
        if not is_first:
            return purchase_id
        place = (await people.lock(tx, buyer))[buyer]
        offered = await catalogue.of(town, tx, buyer)
        item = next((item for item in offered.items if item.item == request.item), None)
        if item is None:
            raise NotFound("ITEM_NOT_FOUND")
        price = item.repair_price if request.repair else item.price
        if request.HasField("price") and request.price != price:
            raise Refused("PRICE_CHANGED", price=price)
        if item.place and item.place != place:
            raise Refused("WRONG_PLACE", place=item.place)
        await _check_owning(tx, buyer, item, request.repair)
        await _check_target(tx, buyer, place, item, request.account_id)
        if item.kind in ("joke", "firework"):
            await in_force.require_voice(tx, buyer, town.now())
        if item.per_day and not item.left_today:
            raise Refused("DAILY_LIMIT", max=item.per_day, until=item.until)
        if item.kind == "joke" and item.until:
            raise Refused("TOO_SOON", until=item.until)
        order = till.Order(
            id=purchase_id,
            buyer_id=buyer,
            item=item.item,
            kind=item.kind,
            repair=request.repair,
            target_id=request.account_id or None,
            price=price,
            currency=item.currency,
            at=offered.now,
            lasts=item.lasts,
        )
        await till.begin(town, tx, order)
    return purchase_id


async def _check_owning(tx: Transaction, buyer: str, item: pb.Item, repair: bool) -> None:
    if repair and not item.owned:
        raise Refused("NOT_OWNED")
    if repair and item.remaining >= item.lasts:
        raise Refused("NOTHING_TO_REPAIR")
    if item.owned and not repair:
        raise Refused("ALREADY_OWNED")
    if item.kind in belongings.SLOTS and await tx.value(
        """
        SELECT true FROM purchases
        WHERE buyer_id = %(buyer)s AND item = %(item)s AND state = 'pending' LIMIT 1
        """,
        {"buyer": buyer, "item": item.item},
    ):
        raise Refused("PURCHASE_PENDING")


async def _check_target(
    tx: Transaction, buyer: str, place: str, item: pb.Item, target: str
) -> None:
    if item.kind not in ("gift", "joke"):
        if target:
            raise Invalid("NOT_A_GIFT")
        return
    if not target:
        raise Invalid("FIELD_REQUIRED", field="account_id")
    await bonds.require_reachable(tx, buyer, target)
    if item.kind == "joke" and await lines.place_of(tx, target) != place:
        raise Refused("NOT_HERE")
