"""Orders, and their one spelling."""

from typing import Literal

from msgspec import Struct

from kermesse_campaign.etherlords.rules.names import HeroName

# To hunt is to attack a native.
Verb = Literal["move", "attack", "hunt", "rest", "buy"]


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
    by: Literal["player", "master", "bot"] = "player"

    @property
    def orders(self) -> tuple[Order, ...]:
        return tuple(order for order in (self.purchase, self.action) if order)


Plans = dict[HeroName, Plan]
