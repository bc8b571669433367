"""What a campaign asks of its worker: the orders of each nation's bots."""

from msgspec import Struct

from kermesse_campaign.etherlords.rules import turns
from kermesse_campaign.etherlords.rules.fog import Sight
from kermesse_campaign.etherlords.rules.names import HEROES_OF, HeroName, Nation
from kermesse_campaign.etherlords.rules.orders import Order
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_campaign.etherlords.rules.state import Campaign
from kermesse_campaign.etherlords.sights import Sights
from kermesse_core.matches.game import Job

QUEUE = "campaign-worker"
ORDERS = "etherlords.orders"


class BotCall(Struct, frozen=True):
    """All of it is in the view of a player of that nation."""

    settings: Settings
    turn: int
    nation: Nation
    sight: Sight
    heroes: tuple[HeroName, ...]
    # The actions of the nation's other heroes.
    standing: tuple[Order, ...]


def of(campaign: Campaign, sights: Sights) -> list[Job]:
    return [
        Job(f"{nation}:{number}", QUEUE, ORDERS, call(campaign, nation, sights))
        for nation, number in campaign.thinking.items()
    ]


def call(campaign: Campaign, nation: Nation, sights: Sights) -> BotCall:
    heroes = turns.left_to_bots(campaign, nation)
    plans = [campaign.plans.get(hero) for hero in HEROES_OF[nation] if hero not in heroes]
    standing = tuple(plan.action for plan in plans if plan and plan.action)
    sight = sights.of(campaign, nation)
    return BotCall(campaign.settings, campaign.turn, nation, sight, heroes, standing)
