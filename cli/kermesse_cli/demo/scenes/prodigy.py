"""An Ardoise pupil who asks the referee for its orders, so that the feed has a run that was won."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, Process
from typing import Any

from kermesse_cli.demo.bot import Fair, unless_refused
from kermesse_cli.players.ardoise import EARNEST
from kermesse_cli.players.turns import State

_REST_SECONDS = 3600


async def win_a_run(fair: Fair) -> None:
    """A run takes it a minute and it wins about every other one, so the filling does not wait."""
    bot = fair.the("prodigy")
    if (await bot.get("/v1/ardoise/feed"))["highlights"]:
        await asyncio.sleep(_REST_SECONDS)
        return
    bot.is_hurried = True
    await bot.client.ardoise.set_ghost_privacy("named")
    run = await bot.client.ardoise.start("ranked")
    match = await bot.client.watch(EARNEST.game, run.match_id)
    command = sys.executable, "-P", "-m", "kermesse_cli", "referee", "ardoise"
    referee = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=2**20)
    try:
        async for turn in match.turns():
            await bot.think(EARNEST, turn)
            with unless_refused():  # a clock came first
                await match.send(await _choose(fair, referee, turn))
    finally:
        await referee.communicate(b"")
    await asyncio.sleep(3)


async def _choose(fair: Fair, referee: Process, state: State) -> Any:
    you = state.view["you"]
    by_type = {command["type"]: command for command in state.legal}
    if you["question"]:
        return EARNEST.choose(state, fair.draws)
    if "give_order" in by_type:
        return by_type["give_order"] | {"order": await _best_order(referee, you)}
    if buys := [command for command in state.legal if command["type"] == "buy"]:
        return max(buys, key=lambda buy: you["offers"][buy["offer"] - 1]["price"])
    return by_type.get("train") or state.legal[-1]


async def _best_order(referee: Process, you: Any) -> Any:
    assert referee.stdin and referee.stdout
    slates = {
        side: [piece and {"unit": piece["unit"], "level": piece["level"]} for piece in slate]
        for side, slate in {"a": you["slate"], "b": you["opponent"]["slate"]}.items()
    }
    referee.stdin.write(json.dumps({"ask": "best_order"} | slates).encode() + b"\n")
    return json.loads(await referee.stdout.readline())["order"]
