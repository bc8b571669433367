"""Every service in this process, under a ruleset in which a test chooses who wins.

A run is won at 2 wins, lost at 2 losses and closed after 3 rounds. A Focus is one sum, which
pays for a whole army; the house gets none right, and buys one unit a round. Only a Training can
raise the flag, and every right one does.
"""

from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from kermesse_battle.worker import SERVICE as WORKER
from kermesse_core.service import running
from kermesse_matchmaking import games
from kermesse_sdk.ardoise import commands
from kermesse_sdk.ardoise.sums import solve
from tests.battle.ardoise.table import ruleset_with
from tests.matchmaking.ardoise.pupils import do_focus, do_shopping, fight
from tests.social.office import open_office
from tests.support.waiting import eventually

RULESET = ruleset_with(
    run={"wins": 2, "losses": 2, "rounds": 3, "open_free_runs": 2},
    focus={"questions": 1, "base_gold": 2, "perfect_gold": 7, "question_ms": [60_000] * 6},
    flag={"training_ms": 60_000},
    house={"bots": 2, "accuracy_percent": 0},
    season={"runs_to_rank": 2},
    lounge={"open_per_host": 3},
)
PARIS = ZoneInfo("Europe/Paris")


class School:
    def __init__(self, office):
        self.office = office

    def sql(self, query, params=None):
        return self.office.site.sql("matchmaking", query, params)

    def now(self):
        return self.office.processes["matchmaking"].backend.clock.now()

    def year(self):
        return datetime.fromtimestamp(self.now() / 1000, PARIS).year

    async def go_to(self, *when):
        """A year, month, day, hour and minute in Paris. Returns that instant."""
        instant = int(datetime(*when, tzinfo=PARIS).timestamp() * 1000)
        while (gap := instant - self.now()) > 0:
            await self.office.let_pass(min(gap, 400 * 86_400_000))
        return instant

    async def caught_up(self):
        await self.office.processes["matchmaking"].backend.inbox.catch_up("battle")

    async def play(self, match, verdicts):
        """One round against the house for each letter of `"wl"`."""
        for verdict in verdicts:
            await do_focus(match, right=verdict == "w")
            await do_shopping(match, commands.Buy if verdict == "w" else commands.Sell)
            await self.sql("DELETE FROM ghosts")
            assert (await fight(match))[0] == verdict
        await self.caught_up()
        return match

    async def run(self, player, verdicts, mode="ranked"):
        return await self.play(await player.ardoise.play(mode), verdicts)

    async def cheat(self, match):
        """Raises the flag in the next round's shop, and wins that round."""
        await raise_the_flag(match)
        await self.sql("DELETE FROM ghosts")
        assert await fight(match) == "win"
        await self.caught_up()

    async def guest(self, name=""):
        guest = await self.office.client()
        guest.account_id = (await guest.come_as_guest(name)).account_id
        return guest


async def raise_the_flag(match):
    await do_focus(match, right=1)
    await do_shopping(match)
    training = next(each for each in match.state.legal if isinstance(each, commands.Train))
    you = (await match.send(training)).view.you
    await match.send(commands.Answer(solve(you.question.text), you.turn))


async def credits(player):
    return (await player.wallet()).balances.credits


async def until_credits(player, amount):
    async def has_them():
        assert await credits(player) == amount
        return True

    await eventually(has_them)


@asynccontextmanager
async def open_school(servers):
    async with AsyncExitStack() as exits:
        # Or matchmaking could start the first runs under the ruleset that it read a moment before.
        exits.enter_context(pytest.MonkeyPatch.context()).setattr(games, "CACHE_SECONDS", 0)
        office = await exits.enter_async_context(open_office(servers))
        organiser = await office.staff("organiser")
        await organiser.request("PUT", "/v1/staff/rulesets/ardoise", {"text": RULESET})
        async with running(WORKER, await office.site.settings(WORKER)):
            school = School(office)
            # So that no test meets a midnight, or the end of a month, that it did not ask for.
            await school.go_to(school.year() + 1, 1, 2, 12, 0)
            yield school
