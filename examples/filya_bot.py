"""Plays one deal against the house bot: python examples/filya_bot.py URL NAME PASSWORD"""

import asyncio
import sys

from kermesse_sdk import Client, Problem
from kermesse_sdk.filya import FILYA
from kermesse_sdk.filya.commands import Play


async def main(url: str, name: str, password: str) -> None:
    async with Client(url) as client:
        try:
            await client.sign_in(name, password)
        except Problem:
            await client.sign_up(name, password)
        match = await client.play(FILYA, "bot")
        async for turn in match.turns():
            plays = [command for command in turn.legal if isinstance(command, Play)]
            # Taking no trick wins, so shed the lowest card, and keep jacks for last.
            lowest = min(plays, key=lambda play: "6789TQKAJ".index(play.card[0]), default=None)
            await match.send(lowest or turn.legal[0])
        await client.settled(match.match_id)
        silver = (await client.wallet()).balances.silver
        print(f"tricks: {match.state.view.tricks}, silver: {silver}")


asyncio.run(main(*sys.argv[1:]))
