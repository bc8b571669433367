"""Etherlords campaigns at a real stack."""

from dataclasses import dataclass

from kermesse_sdk.etherlords import ETHERLORDS
from kermesse_sdk.etherlords.commands import Begin, GiveOrders
from kermesse_sdk.etherlords.records import Report

NATIONS = ("chaots", "kinets", "synthets", "vitals")
HEROES = [f"H{nation[0].upper()}{number}" for nation in NATIONS for number in (1, 2, 3, 4)]


@dataclass
class Council:
    """A game master who does not play, and the players. Each has his `match`."""

    master: object
    players: list
    match_id: str

    async def log(self, kind):
        entries = [entry async for entry in self.master.etherlords.chronicle(self.match_id)]
        return [entry.record for entry in entries if isinstance(entry.record, kind)]

    async def reported(self):
        """The turn and the nation of each report."""
        return [(report.turn, report.nation) for report in await self.log(Report)]

    async def at(self, turn, stage="orders"):
        """Waits until all see it. Returns the game master's view."""
        for each in (*self.players, self.master):
            state = await each.match.until(lambda s: (s.view.turn, s.view.stage) == (turn, stage))
        return state.view


async def convene(crowd, commands, players=None, **settings):
    """Begins a campaign in which each player leads his list of heroes, and bots the others."""
    master, players = await crowd.player(), players or await crowd.players(len(commands))
    match_id = (await master.etherlords.create("A council", settings)).match_id
    for player, heroes in zip(players, commands, strict=True):
        await player.etherlords.join(match_id, heroes)
    for each in (master, *players):
        each.match = await each.watch(ETHERLORDS, match_id)
    await master.match.send(Begin())
    council = Council(master, players, match_id)
    await council.at(1)
    return council


def rest(player):
    view = player.match.state.view
    return player.match.send(GiveOrders(view.turn, ";".join(f"{h.name} R" for h in view.own)))


async def letters(player, kind):
    """The parameters of his letters of that kind, oldest first."""
    found = [letter async for letter in player.pages(dict, "/v1/letters", "letters")]
    return [letter["params"] for letter in found[::-1] if letter["kind"] == f"etherlords.{kind}"]
