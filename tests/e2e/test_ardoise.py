"""Ardoise across real processes."""

import asyncio
import sys
from pathlib import Path

from kermesse_sdk.ardoise import ARDOISE, commands
from tests.matchmaking.ardoise.pupils import at, do_focus, do_shopping, fight
from tests.social.town.folk import mayor_of
from tests.support.players import PASSWORD, new_name
from tests.support.waiting import eventually

EXAMPLE = Path(__file__).parents[2] / "examples" / "ardoise_bot.py"


async def test_a_lounge_of_eight_with_a_latecomer_and_a_dropout_finishes_across_a_kill(crowd):
    host, mayor = await crowd.player(), await mayor_of(crowd)
    lounge = await host.ardoise.open_lounge(rounds=6, shop_ms=300_000, face_off_ms=90_000)
    board = await host.watch(ARDOISE, lounge.match_id)
    guests = [await crowd.client() for _ in range(8)]
    for number, guest in enumerate(guests):
        await guest.come_as_guest(f"Pupil {number}")
    matches = [await guest.ardoise.join(lounge.code) for guest in guests[:7]]
    await board.send(commands.StartLounge())

    async def shop(match):
        await at(match, "ready")
        await do_focus(match, 3)
        await do_shopping(match)

    def dropout():
        return next(each for each in board.state.view.lounge.entrants if each.seat == 0)

    for round in range(1, 7):
        if round == 2:
            matches.append(await guests[7].ardoise.join(lounge.code))
        if round == 3:
            await guests[0].close()
            del matches[0]
        shopping = asyncio.gather(*map(shop, matches))
        if round == 3:
            await matches[0].until(lambda state: len(state.view.you.marks) == 2)
            await crowd.stack.kill("battle")
        await shopping
        fights = asyncio.gather(*map(fight, matches))
        if round == 3:
            # He keeps his time in this round. From the next, nobody waits for him.
            for match in matches:
                await at(match, "seeking")
            await mayor.advance_to(board.state.view.deadline)
            for match in matches:
                await at(match, "result")
            await mayor.advance_to(board.state.view.deadline)
            await eventually(lambda: dropout().away)
        await fights
        if round < 6:
            await board.until(lambda state: state.view.lounge.stage == "results")
            await board.send(commands.NextRound(round))

    assert (await board.finished()).view.ending == "closed"
    players = (await host.request("GET", f"/v1/ardoise/matches/{lounge.match_id}/sheet"))["players"]
    assert [len(player["rounds"]) for player in players] == [6] * 8
    assert [len(player["answers"]) for player in players] == [12, *[36] * 6, 30]
    assert [player["right_answers"] for player in players] == [6, *[18] * 6, 15]
    assert players[7]["rounds"][0] == {"round": 1, "verdict": "loss", "margin": 0, "missed": True}
    assert (await host.settled(lounge.match_id)).withheld == []


async def test_the_example_bot_plays_the_tutorial(stack):
    arguments = EXAMPLE, stack.url, new_name(), PASSWORD, "tutorial"
    bot = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdout=-1)
    output, _ = await bot.communicate()
    assert (bot.returncode, output.decode()[:8]) == (0, "closed: ")
    assert "job failed" not in stack.logs("battle-worker")
