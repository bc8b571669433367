"""What any installation must offer a newcomer, however it was installed."""

import re

import httpx

from kermesse_sdk import Client
from kermesse_sdk.filya import FILYA
from tests.support.players import PASSWORD, play_out, silver
from tests.support.waiting import eventually


async def fetch_the_client(url):
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=30) as http:
        page = await http.get("/")
        assets = re.findall(r'(?:src|href)="(/assets/[^"]+)"', page.text)
        assert {asset.rpartition(".")[2] for asset in assets} >= {"js", "css"}
        for asset in assets:
            answer = await http.get(asset)
            assert answer.is_success and "html" not in answer.headers["content-type"], asset


async def play_a_deal(url, name, mode="bot"):
    """Signs up and plays a bot, which takes the town, the ledger, a table and a worker."""
    async with Client(url) as player:
        await player.sign_up(name, PASSWORD)
        assert await eventually(lambda: silver(player)) == 1000
        match = await player.play(FILYA, mode)
        await play_out(match)
        assert match.state.finished
        assert not match.state.view.hand and sum(match.state.view.tricks) > 0
