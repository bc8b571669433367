"""Plays a campaign: python examples/etherlords_bot.py URL NAME PASSWORD [CAMPAIGN_ID HERO...]

Without a campaign it leads the Chaots against three bot nations.
"""

import asyncio
import sys
from collections.abc import Iterator

from kermesse_sdk import Client, Problem
from kermesse_sdk.etherlords import ETHERLORDS
from kermesse_sdk.etherlords.commands import GiveOrders
from kermesse_sdk.etherlords.views import Order, Territory, View

CHAOTS = ("HC1", "HC2", "HC3", "HC4")
# What a territory that is only heard of is taken to be worth, in points a turn.
UNKNOWN = 400


def worth(land: Territory, level: int, view: View) -> int:
    """Of our own land, the farther from home the better: that is where the border is."""
    sides, points = view.settings, view.settings.points
    if land.owner == view.nation:
        return min(land.x, sides.width - land.x) + min(land.y, sides.height - land.y)
    if land.home or land.native > level:
        return -1
    if land.sight == "heard":
        return UNKNOWN
    return (
        land.primary * points.primary
        + land.secondary * points.secondary
        + land.major * points.major
    )


def orders(view: View) -> Iterator[Order]:
    """Each hero buys what he can, and takes the best land in reach that no other is going to."""
    lands = {land.number: land for land in view.territories}
    taken = {plan.action.territory for plan in view.plans.values() if plan.action}
    for hero in view.own:
        if hero.can_buy:
            yield Order(hero.name, "buy", level=hero.army + 1)
        free = [number for number in hero.moves if number not in taken] or hero.moves
        goal = max(free, key=lambda n: worth(lands[n], hero.level + hero.can_buy, view))
        taken.add(goal)
        yield Order(hero.name, "move", goal)


async def main(url: str, name: str, password: str, match_id: str = "", *heroes: str) -> None:
    async with Client(url) as client:
        try:
            await client.sign_in(name, password)
        except Problem:
            await client.sign_up(name, password)
        if match_id:
            await client.etherlords.join(match_id, heroes)
        else:
            match_id = (await client.etherlords.create(name, heroes=CHAOTS, begin=True)).match_id
        match = await client.watch(ETHERLORDS, match_id)
        async for state in match.turns():
            view = state.view
            if any(hero.name in view.waiting for hero in view.own):
                try:
                    await match.send(GiveOrders(view.turn, "\n".join(map(str, orders(view)))))
                except Problem as problem:
                    # The game master can close a turn, or take one back, at any moment.
                    if problem.reason not in ("STALE_TURN", "NO_ORDERS_NOW", "MATCH_FINISHED"):
                        raise
    print(match_id, *(f"{nation}={score}" for nation, score in match.state.view.scores.items()))


asyncio.run(main(*sys.argv[1:]))
