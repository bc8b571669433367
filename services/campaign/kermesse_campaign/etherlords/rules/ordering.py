"""Giving orders: by a hero's player, by the game master, or by a bot."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from kermesse_campaign.etherlords.rules import checking, fog, reading, turns
from kermesse_campaign.etherlords.rules.names import HEROES, HEROES_OF, NATION_OF, HeroName, Nation
from kermesse_campaign.etherlords.rules.orders import Order, Plan
from kermesse_campaign.etherlords.rules.reading import Read, Reading
from kermesse_campaign.etherlords.rules.records import Entered, Happening, Ruled, Told
from kermesse_campaign.etherlords.rules.state import Campaign, Viewer
from kermesse_core.errors import Invalid, Refused
from kermesse_core.instants import Instant


def at_command(campaign: Campaign, viewer: Viewer) -> tuple[HeroName, ...]:
    """The heroes that he may give orders to now.

    Players have seen how a turn that was taken back came out, so their orders for it are sealed.
    """
    if campaign.closed or campaign.stage not in ("orders", "review"):
        return ()
    if viewer.sees_all:
        return HEROES
    if campaign.stage == "review":
        return ()
    if viewer.is_master and viewer.nation:
        return HEROES_OF[viewer.nation]
    return campaign.heroes_of(viewer.seat)


def read(campaign: Campaign, viewer: Viewer, text: str, *, mail: bool = False) -> Reading:
    allowed = at_command(campaign, viewer)
    if not allowed:
        raise Refused("NO_ORDERS_NOW", stage=campaign.stage)
    return reading.read(text, mail=mail, check=partial(_checked, campaign, allowed))


def give(
    campaign: Campaign,
    viewer: Viewer,
    text: str,
    clear: Sequence[HeroName],
    now: Instant,
) -> Told:
    """An action replaces the hero's action and a purchase his purchase, once `clear` is done."""
    orders = [each.order for each in read(campaign, viewer, text).orders]
    if strangers := [hero for hero in clear if hero not in at_command(campaign, viewer)]:
        raise Invalid("NOT_YOUR_HERO", line=0, text=strangers[0], hero=strangers[0])
    named = sorted({*clear, *(order.hero for order in orders)})
    if not named:
        raise Invalid("NO_ORDERS_GIVEN")

    own, plans = campaign.heroes_of(viewer.seat), dict(campaign.plans)
    for hero in named:
        standing = plans.pop(hero, Plan())
        # Not a bot's orders: whether they stand depends on whether it has answered yet.
        kept = standing if campaign.stage == "review" else standing.of_people()
        plan = (Plan() if hero in clear else kept).given(
            (order for order in orders if order.hero == hero), "player" if hero in own else "master"
        )
        if plan.orders:
            plans[hero] = plan
    after = replace(campaign, plans=plans)
    for nation in sorted({NATION_OF[hero] for hero in named}):
        after = turns.ask_bots(after, nation)
    return turns.go_on(after, now, *_entered(after, [hero for hero in named if hero not in own]))


def take_from_bots(
    campaign: Campaign, nation: Nation, orders: Sequence[Order], now: Instant
) -> Told:
    heroes = turns.left_to_bots(campaign, nation)
    given = [_checked(campaign, heroes, Read(0, order)) for order in orders]
    plans = dict(campaign.plans)
    for hero in heroes:
        kept = plans.get(hero, Plan()).of_people()
        own = (o for o in given if o.hero == hero and (o.is_action or not kept.purchase))
        plans[hero] = kept.given(own, "bot")
    thinking = {other: number for other, number in campaign.thinking.items() if other != nation}
    return turns.go_on(replace(campaign, plans=plans, thinking=thinking), now)


def _checked(campaign: Campaign, allowed: Sequence[HeroName], given: Read) -> Order:
    name, settings = given.order.hero, campaign.settings
    if name not in allowed:
        raise given.fault("NOT_YOUR_HERO", hero=name)
    hero = fog.champion(campaign.chart, campaign.world, name, settings)
    return checking.checked(given, hero, settings)


def _entered(campaign: Campaign, heroes: Sequence[HeroName]) -> list[Happening]:
    told: list[Happening] = [Ruled(campaign.turn, "enter_orders", tuple(heroes))] if heroes else []
    for nation in sorted({NATION_OF[hero] for hero in heroes}):
        plans = [campaign.plans.get(hero, Plan()) for hero in heroes if NATION_OF[hero] == nation]
        told.append(Entered(nation, campaign.turn, tuple(o for p in plans for o in p.orders)))
    return told
