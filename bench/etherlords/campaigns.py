"""Whole campaigns between bots, under the real rules and with no server."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

import msgspec

from kermesse_campaign.etherlords import jobs
from kermesse_campaign.etherlords.bots import general
from kermesse_campaign.etherlords.game import MODE, Etherlords, Terms
from kermesse_campaign.etherlords.jobs import BotCall
from kermesse_campaign.etherlords.rules import ordering
from kermesse_campaign.etherlords.rules.fog import Champion
from kermesse_campaign.etherlords.rules.names import Nation
from kermesse_campaign.etherlords.rules.orders import Order
from kermesse_campaign.etherlords.rules.records import Happening, Told
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_campaign.etherlords.rules.state import Campaign, Master
from kermesse_campaign.etherlords.sights import Sights
from kermesse_core.matches.game import Setup

Strategy = Callable[[BotCall], Sequence[Order]]


def begun(settings: Settings, seed: bytes) -> Campaign:
    terms = Terms("Study", Master("master", "Master", None), settings, begin=True)
    setup = Setup(MODE.name, (), terms=msgspec.json.encode(terms))
    return Etherlords(settings).start(setup, seed, 0).state


def play(campaign: Campaign, strategies: Mapping[Nation, Strategy]) -> Iterator[Told]:
    """The campaign after each turn, with its records. Our bot leads a nation that is left out."""
    while not campaign.ending:
        sights, told = Sights(), list[Happening]()
        for nation in list(campaign.thinking):
            orders = strategies.get(nation, general.give_orders)(
                jobs.call(campaign, nation, sights)
            )
            campaign, told = ordering.take_from_bots(campaign, nation, orders, 0)
        yield campaign, told


def any_orders(hero: Champion, chance: Random) -> list[Order]:
    """Any legal action, each as likely. He buys half of the times that he can."""
    actions = [
        Order(hero.name, "rest"),
        *(Order(hero.name, "move", number) for number in hero.moves),
        *(Order(hero.name, "hunt", number) for number in hero.natives),
        *(Order(hero.name, "attack", target=target) for target in hero.targets),
    ]
    buys = hero.can_buy and chance.random() < 0.5
    return [*[Order(hero.name, "buy", level=hero.army + 1)] * buys, chance.choice(actions)]


def at_random(chance: Random) -> Strategy:
    return lambda call: [order for hero in call.sight.heroes for order in any_orders(hero, chance)]
