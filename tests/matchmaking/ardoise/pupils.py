"""Ardoise's players at a real stack, through the SDK."""

from kermesse_sdk.ardoise import commands
from kermesse_sdk.ardoise.sums import solve


async def at(match, *phases):
    """His desk, once it is in one of these phases."""
    return (await match.until(lambda state: state.view.you.phase in phases)).view.you


async def do_focus(match, right):
    """Gets the first `right` sums right."""
    you = await at(match, "ready", "result", "focus")
    while you.phase != "shop":
        if you.question:
            value = solve(you.question.text)
            command = commands.Answer(value if len(you.marks) < right else value % 16 + 1, you.turn)
        else:
            command = match.state.legal[0]
        you = (await match.send(command)).view.you


async def do_shopping(match, kind=commands.Buy):
    """Buys, or sells, all that he can."""
    while found := [command for command in match.state.legal if isinstance(command, kind)]:
        await match.send(found[0])


async def fight(match):
    await match.send(commands.CloseShop())
    await at(match, "face_off")
    await match.send(commands.GiveOrder())
    return (await at(match, "result", "over")).fight.report.verdict


async def play_round(match, right=3):
    """Three right answers are too few for a flag, however fast they come."""
    await do_focus(match, right)
    await do_shopping(match)
    return await fight(match)
