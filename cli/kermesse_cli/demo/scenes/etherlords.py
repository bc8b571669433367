"""Etherlords: a campaign that is over, one that is running, and one that looks for players."""

import asyncio
from collections.abc import Mapping
from typing import Any

from kermesse_cli.demo.bot import Bot, Fair, together, unless_refused
from kermesse_cli.players import etherlords

FINISHED, RUNNING, OPEN = "The first war", "The long war", "Volunteers wanted"
_HEROES = (("HC1", "HC2"), ("HK1", "HK2"), ("HS1",))
# For the friends of the first person who joins.
_GATHER_SECONDS = 20


async def opening(fair: Fair) -> None:
    await _play(fair, await _convene(fair, FINISHED, {"turns": 6, "turn_minutes": 60}))


async def campaign(fair: Fair) -> None:
    await _play(fair, await _convene(fair, RUNNING, {"turns": 30, "turn_minutes": 60}))


async def recruit(fair: Fair) -> None:
    """Begins once a person has joined, and opens the next. The game's own bots lead the rest."""
    herald = fair.the("herald").client
    match_id = await _find(fair, OPEN, gathering=True) or await etherlords.convene(
        herald, {}, {"turns": 10, "turn_minutes": 30}, OPEN, listed=True
    )
    match = await herald.watch(etherlords.STYLE.game, match_id)
    await match.until(lambda s: s.finished or any(each["heroes"] for each in s.view["people"]))
    await asyncio.sleep(_GATHER_SECONDS)
    with unless_refused():
        await etherlords.begin(herald, match_id)
    match.close()


async def _find(fair: Fair, name: str, *, gathering: bool = False) -> str:
    async for each in fair.the("herald").client.etherlords.campaigns():
        if each.name == name and (each.stage == "gathering" or not gathering):
            return each.match_id
    return ""


async def _convene(fair: Fair, name: str, settings: Mapping[str, Any]) -> str:
    herald = fair.the("herald").client
    match_id = await _find(fair, name) or await etherlords.convene(herald, {}, settings, name)
    for lord, heroes in zip(fair.troupe("lords"), _HEROES, strict=True):
        with unless_refused():
            await lord.client.etherlords.join(match_id, heroes)
    await etherlords.begin(herald, match_id)
    return match_id


async def _play(fair: Fair, match_id: str) -> None:
    async def lead(lord: Bot) -> None:
        with unless_refused():
            await lord.say("I will take the richest land in sight.", match_id, once=match_id)
        await lord.play(etherlords.STYLE, match_id)

    await together(map(lead, fair.troupe("lords")))
