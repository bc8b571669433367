"""Ardoise: runs of each mode, duels, lounges, and one run too quick for a human."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from kermesse_cli.demo.bot import Bot, Fair, together, unless_refused
from kermesse_cli.players.ardoise import EARNEST
from kermesse_cli.players.turns import moves
from kermesse_sdk import Problem
from kermesse_sdk.ardoise.routes import Lounge

STAKE = 10
OPEN_LOUNGE = "Drop in"
# For the friends of the first person who joins.
_GATHER_SECONDS = 15


async def opening(fair: Fair) -> None:
    pupils = fair.troupe("pupils")
    for pupil in pupils:
        await pupil.client.ardoise.set_ghost_privacy("named")
        await pupil.afford("credits", 5 * STAKE)
    await together(
        [
            *(_run(pupil, mode) for pupil in pupils for mode in ("ranked", "daily")),
            _duel(*pupils[:2]),
            _lounge(fair, "Morning class", pupils[1:]),
            _race(fair),
        ]
    )


async def play_a_run(fair: Fair) -> None:
    pupil = fair.draws.choice(fair.troupe("pupils"))
    career = await pupil.client.ardoise.career()
    await _run(pupil, "ranked" if career.daily and career.daily.ending else "daily")
    await asyncio.sleep(20)


async def host_a_lounge(fair: Fair) -> None:
    """It starts once a person has joined."""
    await _lounge(fair, OPEN_LOUNGE, fair.troupe("pupils")[-1:], people=1)


async def open_lounge(fair: Fair, title: str = OPEN_LOUNGE) -> Lounge | None:
    lounges = fair.the("teacher").client.pages(Lounge, "/v1/ardoise/lounges", "lounges")
    return await anext(
        (each async for each in lounges if each.title == title and not each.over), None
    )


async def take_up_duels(fair: Fair) -> None:
    """Those with people, whoever challenged. Any bot can be challenged; the pupils look most."""
    pupils = fair.troupe("pupils")

    async def watch(bot: Bot) -> None:
        while True:
            await asyncio.sleep(fair.draws.uniform(5, 10 if bot in pupils else 60))
            with suppress(Problem):  # such as a sanction, which is this bot's trouble alone
                await _take_up(bot)

    await together(map(watch, fair.bots.values()))


async def _take_up(bot: Bot) -> None:
    for duel in (await bot.get("/v1/ardoise/duels"))["duels"]:
        with unless_refused():
            if duel["state"] == "pending" and not duel["is_challenger"]:
                await bot.afford("credits", duel["stake"])
                await bot.client.ardoise.accept(duel["duel_id"])
            elif duel["state"] == "playing" and not (duel["you"] or {}).get("finished"):
                await _play_duel(bot, duel["duel_id"])


async def _run(pupil: Bot, mode: str) -> None:
    await pupil.play(EARNEST, (await pupil.client.ardoise.start(mode)).match_id)


async def _duel(one: Bot, other: Bot) -> None:
    with unless_refused():  # one is under way, which the routine finishes
        duel = await one.client.ardoise.challenge(other.id, STAKE)
        while (await other.client.ardoise.accept(duel.duel_id)).state == "staking":
            await asyncio.sleep(0.2)
        await together(_play_duel(pupil, duel.duel_id) for pupil in (one, other))


async def _play_duel(pupil: Bot, duel_id: str) -> None:
    await pupil.play(EARNEST, (await pupil.put(f"/v1/ardoise/duels/{duel_id}/run"))["match_id"])


async def _lounge(fair: Fair, title: str, pupils: Sequence[Bot], people: int = 0) -> None:
    host = fair.the("teacher").client
    lounge = await open_lounge(fair, title) or await host.ardoise.open_lounge(title=title, rounds=6)
    for pupil in pupils:
        with unless_refused():  # it has begun, with this pupil in it
            await pupil.put(f"/v1/ardoise/lounges/{lounge.code}/seat", named=True)
    match = await host.watch(EARNEST.game, lounge.match_id)

    async def preside() -> None:
        async for state in match.turns():
            offered = {command["type"]: command for command in state.legal}
            is_full = len(state.view["lounge"]["entrants"]) >= len(pupils) + people
            # People are left their time to watch the combats.
            command = (is_full and offered.get("start_lounge")) or (
                not people and offered.get("next_round")
            )
            if command:
                await asyncio.sleep(_GATHER_SECONDS * people)
                with unless_refused():
                    await match.send(command)

    await together([preside(), *(pupil.play(EARNEST, lounge.match_id) for pupil in pupils)])


async def _race(fair: Fair) -> None:
    """At a program's own speed, which gives the moderators a flag to judge."""
    bot = fair.the("teacher")
    match = await bot.client.watch(EARNEST.game, (await bot.client.ardoise.start("free")).match_id)
    async for command in moves(match, lambda state: EARNEST.choose(state, fair.draws)):
        is_caught = match.state.view["you"]["flagged"]
        await match.send({"type": "abandon"} if is_caught else command)
