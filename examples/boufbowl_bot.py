"""Plays a match: python examples/boufbowl_bot.py URL NAME PASSWORD [MODE]"""

import asyncio
import sys
from collections.abc import Iterator

from kermesse_sdk import Client, Problem
from kermesse_sdk.boufbowl import BOUFBOWL
from kermesse_sdk.boufbowl.commands import Elements, GiveOrders, Order, Place, Spot
from kermesse_sdk.boufbowl.hexes import Cell, distance, towards
from kermesse_sdk.boufbowl.views import Placing, View

# Water runs and gets up, earth tackles, fire dodges and picks up, and air throws and catches.
RUN, CATCH, TACKLE = Elements(fire=2, water=1), Elements(air=2, water=1), Elements(earth=2, water=1)
SAFE_RUN, LONGEST_PASS = 7, 9


def place(placing: Placing, view: View) -> Iterator[Spot]:
    """Each as near the ball as his zone allows."""
    for spot, zone in zip(placing.players, placing.zones, strict=True):
        yield Spot(spot.player, min(zone.cells, key=lambda cell: distance(cell, view.ball)))


def orders(seat: int, view: View) -> Iterator[Order]:
    """One runs for the ball or with it, the foremost awaits his pass, and the rest tackle."""
    ours = {p.id: p.cell for p in view.players if p.team == seat and p.cell and p.hp}
    theirs = {p.id: p.cell for p in view.players if p.team != seat and p.cell and p.hp}
    way, ball = view.teams[seat].attacks, view.ball

    def forward(who: int) -> Cell:
        return towards(ours[who], (way * view.half_length, ours[who][1]), SAFE_RUN)

    free = sorted(ours, key=lambda who: distance(ours[who], ball))
    if len(free) > 1 and view.carrier not in theirs:
        runner = free.pop(0)
        receiver = max(free, key=lambda who: way * ours[who][0])
        free.remove(receiver)
        run = forward(runner) if runner == view.carrier else towards(ours[runner], ball, SAFE_RUN)
        aim = forward(receiver)
        passes = way * aim[0] > way * run[0] and distance(ball, aim) <= LONGEST_PASS
        yield Order(runner, RUN, to=run, pass_to=receiver if passes else None)
        yield Order(receiver, CATCH, to=aim)
    nearest = min(theirs, key=lambda rival: distance(theirs[rival], ball), default=None)
    for who in free:
        yield Order(who, TACKLE, pursue=nearest)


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
