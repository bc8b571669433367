"""Orders, and their one spelling."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kermesse_campaign.etherlords.rules.names import HeroName

# To hunt is to attack a native.
Verb = Literal["move", "attack", "hunt", "rest", "buy"]
Giver = Literal["player", "master", "bot"]


class Order(Struct, frozen=True, omit_defaults=True):
    hero: HeroName
    verb: Verb
    # Where he moves, or where the native that he hunts lives.
    territory: int | None = None
    target: HeroName | None = None
    level: int | None = None

    @property
    def is_action(self) -> bool:
        return self.verb != "buy"

    def __str__(self) -> str:
        place = "" if self.territory is None else f" T{self.territory}"
        match self.verb:
            case "move":
                return f"{self.hero} D{place}"
            case "attack":
                return f"{self.hero} A {self.target}"
            case "hunt":
                return f"{self.hero} A I{place}"
            case "rest":
                return f"{self.hero} R"
            case "buy":
                return f"{self.hero} L {self.level}"


class Plan(Struct, frozen=True):
    """What stands for one hero in a turn."""

    action: Order | None = None
    purchase: Order | None = None
    # Who gave the one, and the other.
    by: Giver | None = None
    bought_by: Giver | None = None

    def given(self, orders: Iterable[Order], by: Giver) -> "Plan":
        plan = self
        for order in orders:
            if order.is_action:
                plan = replace(plan, action=order, by=by)
            else:
                plan = replace(plan, purchase=order, bought_by=by)
        return plan

    def of_people(self) -> "Plan":
        plan = replace(self, action=None, by=None) if self.by == "bot" else self
        return replace(plan, purchase=None, bought_by=None) if plan.bought_by == "bot" else plan

    @property
    def orders(self) -> tuple[Order, ...]:
        return tuple(order for order in (self.purchase, self.action) if order)


Plans = dict[HeroName, Plan]
