"""Whether a hero can carry an order out, by what his nation knows."""

from msgspec.structs import asdict, replace

from kermesse_campaign.etherlords.rules.fog import Champion
from kermesse_campaign.etherlords.rules.names import NATION_OF
from kermesse_campaign.etherlords.rules.orders import Order
from kermesse_campaign.etherlords.rules.reading import Read
from kermesse_campaign.etherlords.rules.settings import Settings


def checked(read: Read, hero: Champion, settings: Settings) -> Order:
    """An attack on a native comes back with its territory."""
    order = read.order
    match order.verb:
        case "move" if order.territory == hero.territory:
            raise read.fault("MOVE_IN_PLACE")
        case "move" if order.territory not in hero.moves:
            raise read.fault("OUT_OF_REACH")
        case "attack" if order.target and NATION_OF[order.target] == NATION_OF[hero.name]:
            raise read.fault("NOT_AN_ENEMY")
        case "attack" if order.target not in hero.targets:
            raise read.fault("NOT_NEXT_DOOR")
        case "hunt":
            meant = [number for number in hero.natives if order.territory in (None, number)]
            if not meant:
                raise read.fault("NO_NATIVE_NEXT_DOOR")
            if len(meant) > 1:
                raise read.fault("SEVERAL_NATIVES", territories=meant)
            return replace(order, territory=meant[0])
        case "buy" if order.level != hero.army + 1:
            raise read.fault("NOT_NEXT_LEVEL", level=hero.army)
        case "buy" if not hero.can_buy:
            missing = hero.purse.short_of(settings.price(hero.army + 1))
            raise read.fault("CANNOT_AFFORD_ARMY", missing=asdict(missing))
    return order
