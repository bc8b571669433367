"""A purchase's saga: the charge under the purchase's key, then the item, or neither."""

import msgspec
from psycopg.types.json import Jsonb

from kermesse.social.v1.shop_pb2 import Purchase
from kermesse_core import crashpoints, ledger
from kermesse_core.database import Transaction
from kermesse_core.errors import Refused
from kermesse_core.instants import Instant
from kermesse_core.sagas import Run
from kermesse_social import people
from kermesse_social.chat import lines
from kermesse_social.places import travel
from kermesse_social.shop import belongings, effects
from kermesse_social.town import Town

KIND = "purchase"


class Order(msgspec.Struct, frozen=True):
    id: str
    buyer_id: str
    item: str
    kind: str
    repair: bool
    target_id: str | None
    price: int
    currency: str
    at: Instant
    lasts: int


def key(purchase_id: str) -> str:
    return f"{KIND}:{purchase_id}"


async def begin(town: Town, tx: Transaction, order: Order) -> None:
    await tx.execute(
        """
        INSERT INTO purchases (id, buyer_id, item, kind, repair, target_id, price, currency, at)
        VALUES (%(id)s, %(buyer_id)s, %(item)s, %(kind)s, %(repair)s, %(target_id)s, %(price)s,
                %(currency)s, %(at)s)
        """,
        msgspec.structs.asdict(order),
    )
    await town.backend.sagas.start(tx, KIND, key(order.id), order)


async def outcome(town: Town, purchase_id: str) -> Purchase:
    ((item, price, currency, state, refusal),) = await town.db.rows(
        "SELECT item, price, currency, state, refusal FROM purchases WHERE id = %(id)s",
        {"id": purchase_id},
    )
    if refusal:
        raise Refused(refusal.pop("reason"), **refusal)
    return Purchase(purchase_id=purchase_id, item=item, price=price, currency=currency, state=state)


async def drive(town: Town, run: Run[Order]) -> None:
    order = run.plan
    crashpoints.reach("purchase.before_ledger")
    refusal = await _charge(town, order) if order.price else None
    crashpoints.reach("purchase.after_ledger")
    async with run.finish() as tx:
        await people.lock(tx, order.buyer_id)
        await tx.execute(
            "UPDATE purchases SET state = %(state)s, refusal = %(refusal)s WHERE id = %(id)s",
            {
                "id": order.id,
                "state": "refused" if refusal else "done",
                "refusal": refusal and Jsonb(refusal),
            },
        )
        if not refusal:
            await _deliver(town, tx, order)
        for topic in ("town", "wallet"):
            town.tell(tx, [order.buyer_id], topic)


async def _charge(town: Town, order: Order) -> dict[str, object] | None:
    """Returns why the ledger refused, if it did."""
    reason = "repair" if order.repair else KIND
    entry = ledger.transfer(
        key(order.id),
        KIND,
        ledger.player(order.buyer_id),
        ledger.house("shop"),
        order.price,
        order.currency,
        reason=reason,
        reference=order.id,
    )
    decision = await town.backend.ledger.post(entry)
    for short in decision.shortfalls:
        return {
            "reason": "INSUFFICIENT_FUNDS",
            "currency": short.currency,
            "needed": short.needed,
            "balance": short.balance,
        }
    if decision.refusal == "KEY_REUSED":
        raise RuntimeError("the ledger holds another entry under this purchase's key")
    return {"reason": decision.refusal} if decision.refusal else None


async def _deliver(town: Town, tx: Transaction, order: Order) -> None:
    if order.kind in belongings.SLOTS:
        await belongings.renew(tx, order.buyer_id, order.item, order.kind, order.lasts)
    elif order.kind in ("gift", "firework", "joke"):
        draft = lines.Draft(order.kind, order.buyer_id, order.target_id, about=order.item)
        await (lines.in_private if order.kind == "gift" else lines.in_place)(town, tx, draft)
    else:
        name = effects.name_of(order.item, order.kind)
        await effects.extend(tx, order.buyer_id, name, order.lasts, town.now())
        await travel.hasten(town, tx, order.buyer_id)
