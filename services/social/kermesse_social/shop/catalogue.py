"""The items as they stand for one player. A purchase is checked against this same picture."""

from kermesse.social.v1 import shop_pb2 as pb
from kermesse_core.database import Queries
from kermesse_core.instants import HOUR, day_around
from kermesse_social.shop import belongings, effects
from kermesse_social.town import Town


async def of(town: Town, db: Queries, account_id: str) -> pb.Catalogue:
    rules, now = town.rules, town.now()
    day_began, day_ends = day_around(now, rules.day_zone)
    longest_rest = max((i.hours for i in rules.items.values() if i.kind == "joke"), default=0)
    owned = await belongings.of(db, account_id)
    in_effect = await effects.of(db, account_id, now)
    # One that is still being paid counts, or two at once could pass a limit together.
    recent = await db.rows(
        """
        SELECT item, kind, at FROM purchases
        WHERE buyer_id = %(id)s AND at >= %(since)s AND state <> 'refused'
        """,
        {"id": account_id, "since": min(day_began, now - longest_rest * HOUR)},
    )
    catalogue = pb.Catalogue(now=now)
    for name, item in rules.items.items():
        shown = catalogue.items.add(
            item=name,
            kind=item.kind,
            price=item.price,
            currency=item.currency,
            place=item.place,
            lasts=item.deals or item.hours * HOUR,
            repair_price=item.repair_price,
            shouts=item.shouts,
        )
        if item.kind in ("gift", "firework"):
            today = sum(row.kind == item.kind and row.at >= day_began for row in recent)
            shown.per_day = getattr(rules.per_day, item.kind)
            shown.left_today, shown.until = max(shown.per_day - today, 0), day_ends
        elif item.kind == "joke":
            ready_at = max((row.at + shown.lasts for row in recent if row.item == name), default=0)
            shown.until = ready_at if ready_at > now else 0
        elif item.kind not in belongings.SLOTS:
            shown.until = in_effect.get(effects.name_of(name, item.kind), 0)
        elif mine := owned.get(name):
            shown.owned, shown.equipped, shown.remaining = True, mine.equipped, mine.remaining
    return catalogue
