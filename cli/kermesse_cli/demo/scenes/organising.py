"""The organiser's part: rules that suit a young fair, and its calendar."""

import re

from kermesse_cli.demo.bot import Fair, new_id
from kermesse_sdk.tournaments import Format, Tournament

# Nobody in a demo has played a hundred deals, or eight runs.
CHANGES = {"filya": {"min_finished_deals": 3}, "ardoise": {"runs_to_rank": 1}}
_DAY_MS = 24 * 3600 * 1000


async def set_rules(fair: Fair) -> None:
    organiser = fair.the("organiser")
    for game, changes in CHANGES.items():
        path = f"/v1/staff/rulesets/{game}"
        ruleset = await organiser.get(path)
        text = ruleset["text"]
        for key, value in changes.items():
            text = re.sub(rf"(?m)^{key} = \d+", f"{key} = {value}", text)
        if text != ruleset["text"]:
            await organiser.put(path, text=text, revision=ruleset["revision"])
    text = "Welcome to the demo. Every name that ends in -bot is a program, and will play with you."
    await organiser.post("/v1/staff/announcements", id="welcome", text=text)


async def open_tournament(fair: Fair, format: Format) -> Tournament:
    """The one of this title that is under way, or else a new one that is open for a day."""
    organiser = fair.the("organiser")
    routes = organiser.client.tournaments
    for tournament in await routes.current():
        if tournament.format.title == format.title:
            return tournament
    now = (await organiser.get("/v1/site"))["now"]
    return await routes.schedule(f"demo-{new_id()}", format, now, now + _DAY_MS)
