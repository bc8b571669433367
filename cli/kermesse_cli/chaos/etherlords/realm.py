"""The campaigns of a run, and the checks that need their maps or their players' mail."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

from kermesse_cli.chaos.etherlords import annals, books, fog
from kermesse_cli.chaos.etherlords.annals import Annals
from kermesse_cli.chaos.etherlords.people import PROBE, GameMaster, Lord, Sleeper
from kermesse_cli.chaos.evidence import Diary, Standing, Violation
from kermesse_cli.chaos.players import Crowd, Person, Player
from kermesse_cli.chaos.remains import SETTLE_SECONDS
from kermesse_cli.players import etherlords
from kermesse_sdk import KermesseError

# Close enough to meet, wide enough for fog, with cheap armies and amounts that do not divide.
SETTINGS = {
    "turns": 3,
    "turn_minutes": 1,
    "duel_minutes": 1,
    "reminder_percent": 90,
    "width": 6,
    "height": 6,
    "fair_steps": 1,
    "native_percent": 50,
    "strongest_native": 1,
    "home": {"primary": 401, "secondary": 14, "major": 1},
    "level_2": {"primary": 90, "secondary": 2},
    "level_3": {"primary": 150, "secondary": 3, "major": 0},
}
# By duel mode: each lord's heroes. The first of the automatic ones is the game master too.
COMMANDS: dict[str, list[tuple[str, ...]]] = {
    "automatic": [("HC1", "HC2"), ("HK1", "HK2")],
    "reported": [("HS1", "HS2"), ("HS3",), ("HV1", "HV2")],
}
# A deadline is a minute at least, so the sleeper keeps several campaigns running towards theirs.
SLEEPER_SECONDS = 8
MAX_ASLEEP = 12
_POLL_SECONDS = 0.1


class Realm:
    def __init__(self, crowd: Crowd) -> None:
        self.counts: Counter[str] = Counter()
        self._crowd = crowd
        self._lords: list[Lord] = []

    async def begin(self) -> None:
        crowd, tables = self._crowd, dict[str, dict[Lord, Sequence[str]]]()
        for duels, commands in COMMANDS.items():
            for heroes in commands:
                self._lords.append(Lord(crowd, f"Lord {heroes[0]}", await crowd.line(), duels))
                tables.setdefault(duels, {})[self._lords[-1]] = heroes
        master = GameMaster(crowd, "Herald", await crowd.line())
        self._sleeper = Sleeper(crowd, "Sleeper", await crowd.line(), "automatic")
        self._lords.append(self._sleeper)
        await asyncio.gather(*map(crowd.admit, [master, *self._lords]))
        crowd.spawn(self._campaign(self._lords[0], tables["automatic"]))
        crowd.spawn(self._campaign(master, tables["reported"]))
        crowd.spawn(self._oversleep())

    @property
    def asleep(self) -> list[str]:
        """The campaigns that are left to their deadlines."""
        return list(self._sleeper.diary.sent)

    async def await_deadlines(self) -> None:
        """Once the clock has been moved past them."""
        give_up_at = time.monotonic() + SETTLE_SECONDS
        with suppress(KermesseError):  # reading his standing reports it
            while await self._still_asleep() and time.monotonic() < give_up_at:
                await asyncio.sleep(_POLL_SECONDS)

    async def check(self, standings: Sequence[Standing]) -> list[Violation]:
        """Once all is quiet."""
        replays = {key: replay for each in standings for key, replay in each.replays.items()}
        export = self._sleeper.client.etherlords.export_map
        try:
            campaigns = {
                key: Annals(replay, await export(key))
                for key, replay in replays.items()
                if replay.summary.game == "etherlords"
            }
            mail = {lord.diary.name: await _letters(lord) for lord in self._lords}
        except KermesseError as error:
            return [Violation("refused", f"reading the campaigns' maps and letters: {error}")]
        pages = {lord.diary.name: lord.pages for lord in self._lords}
        found: list[Violation] = []
        for key, campaign in campaigns.items():
            self._count(campaign)
            found += books.check_match(campaign)
            knowledge = cache(partial(fog.by_step, campaign))
            for diary in (each.diary for each in standings if key in each.diary.seen):
                found += books.check_states(campaign, diary.seen[key])
                heroes = annals.leaders(campaign.replay).get(diary.account_id)
                if key in diary.sent and not heroes:
                    continue  # the game master sees all
                known = knowledge(annals.nation_of(heroes[0]) if heroes else "")
                read = pages.get(diary.name, {}).get(key, [])
                letters = [each for each in mail.get(diary.name, []) if each["match_id"] == key]
                found += _secrets(diary, known, read, letters)
                found += _reports_mailed(diary, known[-1], letters)
        return found

    async def _campaign(self, master: Player, leaders: Mapping[Lord, Sequence[str]]) -> None:
        by_client = {lord.client: heroes for lord, heroes in leaders.items()}
        settings = SETTINGS | {"duels": master.mode}
        try:
            while not self._crowd.closing.is_set():
                match_id = await etherlords.convene(master.client, by_client, settings)
                await asyncio.gather(*(each.play_out(match_id) for each in {master, *leaders}))
        except KermesseError as error:
            master.diary.failures.append(f"campaigning: {error}")

    async def _oversleep(self) -> None:
        sleeper, closing = self._sleeper, self._crowd.closing
        create = partial(sleeper.client.etherlords.create, heroes=("HC1", "HC2"), begin=True)
        try:
            while not closing.is_set():
                if await self._still_asleep() < MAX_ASLEEP:
                    campaign = await create("A slow one", SETTINGS | {"turns": 1})
                    await sleeper.order_and_leave(campaign.match_id)
                with suppress(TimeoutError):
                    await asyncio.wait_for(closing.wait(), SLEEPER_SECONDS)
        except KermesseError as error:
            sleeper.diary.failures.append(f"campaigning: {error}")

    async def _still_asleep(self) -> int:
        return len([each async for each in self._sleeper.client.etherlords.campaigns()])

    def _count(self, campaign: Annals) -> None:
        replay = campaign.replay
        is_asleep = replay.summary.match_id in self.asleep
        self.counts["by_deadline" if is_asleep else annals.settings_of(replay)["duels"]] += 1
        self.counts["turns"] += len(campaign.played_on)
        self.counts["duels_recorded"] += len(annals.logged("recorded", replay))
        self.counts["taken_back"] += len(annals.taken_back(annals.logged("ruled", replay)))


async def _letters(person: Person) -> list[Any]:
    """Oldest first."""
    inbox = person.client.pages(dict, "/v1/letters", "letters", page_size=100)
    return [letter async for letter in inbox][::-1]


def _secrets(
    diary: Diary, known: Sequence[fog.Knowledge], pages: Sequence[Any], letters: Sequence[Any]
) -> Iterator[Violation]:
    """The last step lifts the fog. Letters and refusals have no step, so they are judged by it."""
    match_id, last = known[-1].annals.replay.summary.match_id, len(known)
    documents = [
        *(("view", s.seq, [s.view, s.legal, s.records]) for s in diary.seen[match_id]),
        *(("log", page["up_to"], page["entries"]) for page in pages),
    ]
    found = [
        (f"{what} of step {seq}", breach)
        for what, seq, document in documents
        if seq < last
        for breach in known[seq - 1].breaches(document)
    ]
    found += [("letter", breach) for breach in known[-1].breaches(letters)]
    found += [
        (f"refusal of {sent.command}", breach)
        for sent in diary.sent.get(match_id, [])
        for params in sent.refusal_params
        for breach in known[-1].breaches_in_refusal(params)
    ]
    found += [
        (f"answer to {sent.command}", "let him reach into the fog")
        for sent in diary.sent.get(match_id, [])
        if sent.id.endswith(PROBE) and sent.acknowledged_at and not sent.passing_refusals
    ]
    # The first of each document is enough.
    for where, breach in reversed(dict(found[::-1]).items()):
        yield Violation("secret_shown", f"{diary.name}'s {where} has {breach}", match_id)


def _reports_mailed(
    diary: Diary, known: fog.Knowledge, letters: Sequence[Any]
) -> Iterator[Violation]:
    replay = known.annals.replay
    due = [each for each in annals.logged("report", replay) if each["nation"] == known.nation]
    got = [each["params"]["report"] for each in letters if each["kind"] == "etherlords.report"]
    if got != due:
        mailed, told = ([report["turn"] for report in reports] for reports in (got, due))
        detail = f"{diary.name}'s letters of the turns {mailed} are not his reports of {told}"
        yield Violation("wrong_mail", detail, replay.summary.match_id)
