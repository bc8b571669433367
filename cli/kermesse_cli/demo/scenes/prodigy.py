"""An Ardoise pupil who asks the referee for its orders, so that the feed has a run that was won."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, Process
from typing import Any

from kermesse_cli.demo.bot import Bot, Fair, unless_refused
from kermesse_cli.players.ardoise import EARNEST
from kermesse_cli.players.turns import State

# It wins about every other one.
_MOST_RUNS = 4


async def win_a_run(fair: Fair, bot: Bot) -> None:
    command = sys.executable, "-P", "-m", "kermesse_cli", "referee", "ardoise"
    referee = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=2**20)
    try:
        for _ in range(_MOST_RUNS):
            run = await bot.client.ardoise.start("ranked")
            match = await bot.client.watch(EARNEST.game, run.match_id)
            async for turn in match.turns():
                await bot.think(EARNEST, turn)
                with unless_refused():  # a clock came first
                    await match.send(await _choose(fair, referee, turn))
            if match.state.view["ending"] == "won":
                return
    finally:
        await referee.communicate(b"")


async def _choose(fair: Fair, referee: Process, state: State) -> Any:
    you = state.view["you"]
    by_type = {command["type"]: command for command in state.legal}
    if you["question"]:
        return EARNEST.choose(state, fair.draws)
    if "fight" in by_type:
        return by_type["fight"] | {"order": await _best_order(referee, you)}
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
