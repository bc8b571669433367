"""A quarrel, and what the moderators make of it: reports, sentences, appeals and jail deals."""

from kermesse_cli.demo import tables
from kermesse_cli.demo.bot import Bot, Fair, unless_refused

_YEAR_MS = 365 * 24 * 3600 * 1000
_JAIL = {"kind": "jail", "reason": "A brawl in the yard", "duration_ms": _YEAR_MS}
_MUTE = {"kind": "mute", "reason": "Shouting in the cells", "duration_ms": _YEAR_MS}
# By how many play.
_MODES = {
    "jail_bot": 1,
    "npc_elder": 1,
    "jail_two": 2,
    "jail_three": 3,
    "jail_four": 4,
    "jail_pairs": 4,
}


async def opening(fair: Fair) -> None:
    """They stay in jail, as company for whoever is sent there."""
    beadle, rogues = fair.the("moderator"), fair.troupe("prisoners")
    first, second, third, fourth = rogues
    await tables.finish_what_was_begun(rogues)
    with unless_refused():
        line_id = await _report_line(first, second, "You play like a turnip!", "insult")
        for report in (await beadle.get("/v1/staff/reports"))["reports"]:
            if (report["kind"], report["subject_id"]) == ("line", line_id):
                path = f"/v1/staff/reports/{report['report_id']}/decision"
                await beadle.post(path, id="brawl", upheld=True, sentence=_JAIL)
    for rogue in rogues[1:]:
        await beadle.post(f"/v1/staff/players/{rogue.id}/sanctions", id=rogue.id, sentence=_JAIL)
    for mode, seats in _MODES.items():
        await tables.play_together(rogues[:seats], "filya", mode)

    # These are left for whoever opens the console.
    with unless_refused():
        await _report_line(fourth, third, "CHEAP SILVER, ASK ME HOW!!!", "spam")
        await beadle.post(f"/v1/staff/players/{fourth.id}/sanctions", id="mute", sentence=_MUTE)
    if ticket := await first.client.latest_ticket():
        with unless_refused():
            await first.post(
                "/v1/reports",
                kind="deal",
                subject_id=ticket.match_id,
                accused_id=third.id,
                comment="He seemed to know my cards.",
            )
    await _appeal(second, "I was only the one he shouted at.")
    if sanction_id := await _appeal(first, "I meant a very fine turnip."):
        path = f"/v1/staff/appeals/{sanction_id}/answer"
        await beadle.post(path, id="turnip", granted=False, answer="The sentence stands.")


async def _report_line(author: Bot, reader: Bot, text: str, once: str) -> str:
    line_id = str((await author.say(text, once=once))["line_id"])
    await reader.post("/v1/reports", kind="line", subject_id=line_id)
    return line_id


async def _appeal(bot: Bot, text: str) -> str:
    """Empty if it has none to make."""
    for sanction in (await bot.get("/v1/me/sanctions"))["sanctions"]:
        if not sanction["appeal"]:
            await bot.post(f"/v1/me/sanctions/{sanction['sanction_id']}/appeal", text=text)
            return str(sanction["sanction_id"])
    return ""
