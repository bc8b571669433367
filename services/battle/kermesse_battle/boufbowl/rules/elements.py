"""The four elements: a player's stats, his orders for a turn, or a change to either."""

from functools import cache
from itertools import product
from typing import Annotated

from msgspec import Meta, Struct

Amount = Annotated[int, Meta(ge=-999, le=999)]


class Elements(Struct, frozen=True, forbid_unknown_fields=True):
    earth: Amount = 0
    fire: Amount = 0
    air: Amount = 0
    water: Amount = 0

    def __add__(self, other: "Elements") -> "Elements":
        return Elements(
            self.earth + other.earth,
            self.fire + other.fire,
            self.air + other.air,
            self.water + other.water,
        )

    @property
    def total(self) -> int:
        return self.earth + self.fire + self.air + self.water

    def floored(self) -> "Elements":
        return Elements(max(self.earth, 0), max(self.fire, 0), max(self.air, 0), max(self.water, 0))

    def shares_out(self, orders: int) -> bool:
        return self.total == orders and min(self.earth, self.fire, self.air, self.water) >= 0


NONE = Elements()


@cache
def allocations(orders: int) -> tuple[Elements, ...]:
    """Every way to share out a player's orders."""
    shares = product(range(orders, -1, -1), repeat=4)
    return tuple(Elements(*share) for share in shares if sum(share) == orders)
