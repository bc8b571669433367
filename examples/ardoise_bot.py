"""Plays a run: python examples/ardoise_bot.py URL NAME PASSWORD [MODE]"""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, Process

from kermesse_sdk import Client, Problem
from kermesse_sdk.ardoise import commands
from kermesse_sdk.ardoise.sums import solve
from kermesse_sdk.ardoise.views import Desk, Piece


async def best_order(referee: Process, you: Desk) -> tuple[int, ...]:
    def plain(slate: list[Piece | None]) -> list[object]:
        return [piece and {"unit": piece.unit, "level": piece.level} for piece in slate]

    assert referee.stdin and referee.stdout and you.opponent
    question = {"ask": "best_order", "a": plain(you.slate), "b": plain(you.opponent.slate)}
    referee.stdin.write(json.dumps(question).encode() + b"\n")
    return tuple(json.loads(await referee.stdout.readline())["order"])


async def choose(referee: Process, you: Desk, legal: list[commands.Command]) -> commands.Command:
    if you.question:
        await asyncio.sleep(0.36)  # any faster, and the run is flagged
        return commands.Answer(solve(you.question.text), you.turn)
    if you.phase == "face_off":
        return commands.GiveOrder(await best_order(referee, you), turn=you.turn)
    if buys := [command for command in legal if isinstance(command, commands.Buy)]:
        return max(buys, key=lambda buy: you.offers[buy.offer - 1].price)
    return next((each for each in legal if isinstance(each, commands.Train)), legal[-1])


async def main(url: str, name: str, password: str, mode: str = "free") -> None:
    command = sys.executable, "-m", "kermesse_cli", "referee", "ardoise"
    referee = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=2**20)
    async with Client(url) as client:
        try:
            await client.sign_in(name, password)
        except Problem:
            await client.sign_up(name, password)
        match = await client.ardoise.play(mode)
        async for turn in match.turns():
            assert turn.view.you
            await match.send(await choose(referee, turn.view.you, turn.legal))
    await referee.communicate(b"")
    you = match.state.view.you
    assert you
    print(f"{match.state.view.ending}: {you.wins} wins, {you.losses} losses")


asyncio.run(main(*sys.argv[1:]))
