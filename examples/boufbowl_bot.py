"""Plays a match: python examples/boufbowl_bot.py URL NAME PASSWORD [MODE]"""

import asyncio
import sys
from collections.abc import Iterator

from kermesse_sdk import Client, Problem
from kermesse_sdk.boufbowl import BOUFBOWL
from kermesse_sdk.boufbowl.commands import Elements, GiveOrders, Order, Place, Spot
from kermesse_sdk.boufbowl.hexes import distance, towards
from kermesse_sdk.boufbowl.views import Placing, View

# Water runs and gets up, earth tackles, and air picks up, throws and catches.
RUN, TACKLE = Elements(air=1, water=2), Elements(earth=2, water=1)
SAFE_RUN, SAFE_PASS = 8, 7


def place(placing: Placing, view: View) -> Iterator[Spot]:
    """Each as near the ball as his zone allows."""
    for spot, zone in zip(placing.players, placing.zones, strict=True):
        yield Spot(spot.player, min(zone.cells, key=lambda cell: distance(cell, view.ball)))


def orders(seat: int, view: View) -> Iterator[Order]:
    ours = {p.id: p.cell for p in view.players if p.team == seat and p.cell and p.hp}
    theirs = {p.id: p.cell for p in view.players if p.team != seat and p.cell and p.hp}
    end_zone = view.teams[seat].attacks * view.half_length
    runs = {who: towards(cell, (end_zone, cell[1]), SAFE_RUN) for who, cell in ours.items()}
    nearest_first = sorted(ours, key=lambda who: distance(ours[who], view.ball))
    for rank, who in enumerate(nearest_first):
        if who == view.carrier:
            in_range = [mate for mate in ours if distance(ours[who], runs[mate]) <= SAFE_PASS]
            mates = [mate for mate in in_range if mate != who and runs[who][0] != end_zone]
            receiver = min(mates, key=lambda mate: abs(end_zone - runs[mate][0]), default=None)
            yield Order(who, RUN, to=runs[who], pass_to=receiver)
        elif view.carrier in theirs:
            yield Order(who, TACKLE, pursue=view.carrier)
        elif view.carrier is None and rank < 2:
            yield Order(who, RUN, to=towards(ours[who], view.ball, SAFE_RUN))
        elif rank == 2 and theirs:
            yield Order(
                who, TACKLE, pursue=min(theirs, key=lambda p: distance(theirs[p], view.ball))
            )
        else:
            yield Order(who, RUN, to=runs[who])


async def main(url: str, name: str, password: str, mode: str = "easy") -> None:
    async with Client(url) as client:
        try:
            await client.sign_in(name, password)
        except Problem:
            await client.sign_up(name, password)
        match = await client.play(BOUFBOWL, mode)
        async for state in match.turns():
            view = state.view
            assert view.seat is not None
            if view.placing:
                await match.send(Place(view.turn, tuple(place(view.placing, view))))
            else:
                await match.send(GiveOrders(view.turn, tuple(orders(view.seat, view))))
    print(match.match_id, "–".join(str(team.score) for team in match.state.view.teams))


asyncio.run(main(*sys.argv[1:]))
