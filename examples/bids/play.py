"""Two new players stake silver on a game of Bids: python examples/bids/play.py URL"""

import asyncio
import secrets
import sys
from typing import Any

from kermesse_sdk import Client, Game

BIDS: Game[Any, Any, Any] = Game("bids", Any, Any, Any)


async def play(url: str, amount: int) -> None:
    async with Client(url) as client:
        await client.sign_up(f"Bidder {secrets.randbelow(10**9)}", secrets.token_urlsafe())
        while not (before := (await client.wallet()).balances.silver):
            await asyncio.sleep(0.1)  # a newcomer's silver is on its way
        match = await client.play(BIDS, "staked")
        async for turn in match.turns():
            if not any(match.state.view["bids"]):
                await match.send(turn.legal[amount - 1])
        await client.settled(match.match_id)
        print(f"bid {amount}: {(await client.wallet()).balances.silver - before:+} silver")


async def main(url: str) -> None:
    await asyncio.gather(play(url, 9), play(url, 1))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
