"""One-deal tournaments, one after another, so that prizes are being paid all through a run."""

import asyncio
import itertools
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from kermesse_cli.chaos import filya
from kermesse_cli.chaos.evidence import Standing, Violation
from kermesse_cli.chaos.players import HALL, Crowd, Person, Player
from kermesse_cli.chaos.proxy import Proxy
from kermesse_cli.chaos.rig import Rig
from kermesse_sdk import KermesseError
from kermesse_sdk.models import Ticket
from kermesse_sdk.tournaments import Format, Prize

SEATS = 4
# Most shared places leave a remainder, and silver cannot pass for experience.
PRIZES = (Prize(1000, 97), Prize(501, 50), Prize(302, 11), Prize(7, 0))
FORMAT = Format(game="filya", mode="tournament_single", matches=1, prizes=PRIZES)
_WINDOW_MS = 24 * 3600 * 1000
_POLL_SECONDS = 0.1


class Series:
    """The organiser closes each tournament while its deal is in play, and opens the next."""

    def __init__(self, crowd: Crowd, rig: Rig) -> None:
        self.crowd = crowd
        self.current = ""
        # By tournament: the match of each contestant who has been seated in it.
        self.seated: dict[str, dict[str, str]] = {}
        self._rig = rig
        self._organiser = Person(crowd, "Ringmaster", rig.front.url)
        self._contestants: list[Contestant] = []

    async def begin(self) -> None:
        crowd = self.crowd
        for number in range(1, SEATS + 1):
            self._contestants.append(Contestant(self, f"Contestant {number}", await crowd.line()))
        await asyncio.gather(*map(crowd.admit, [self._organiser, *self._contestants]))
        await self._rig.grant(self._organiser.diary.name, "organiser")
        for contestant in self._contestants:
            await contestant.client.request("PUT", "/v1/me/place", {"place": HALL})
            crowd.set_playing(contestant)
        crowd.spawn(self._organise())

    async def check(self, standings: Sequence[Standing]) -> list[Violation]:
        """Once all is quiet."""
        own = {each.diary.account_id: each for each in standings}
        dues = dict(self._dues(own))
        found = [violation for each in standings for violation in _check_silver(each, dues)]
        for contestant in self._contestants:
            diary = contestant.diary
            earned = sum(
                due.experience for (_, who), due in dues.items() if who == diary.account_id
            )
            try:
                profile = await contestant.client.request("GET", f"/v1/accounts/{diary.account_id}")
            except KermesseError as error:
                diary.failures.append(f"reading his profile: {error}")
                continue
            if (held := profile["tournament_experience"]) != earned:
                detail = f"{diary.name} has {held} tournament experience, and earned {earned}"
                found.append(Violation("wrong_experience", detail))
        return found

    def _dues(self, standings: Mapping[str, Standing]) -> Iterator[tuple[tuple[str, str], Prize]]:
        """By tournament and account: the prize, with the deal's own experience added."""
        for cup, matches in self.seated.items():
            scores = {
                who: filya.experience_in(standings[who].replays[match_id], who)
                for who, match_id in matches.items()
                if who in standings and match_id in standings[who].replays
            }
            for who, score in scores.items():
                ahead = sum(other > score for other in scores.values())
                shared = PRIZES[ahead : ahead + list(scores.values()).count(score)]
                silver = sum(prize.silver for prize in shared) // len(shared)
                experience = sum(prize.experience for prize in shared) // len(shared)
                yield (cup, who), Prize(silver, score + experience)

    async def _organise(self) -> None:
        client, closing = self._organiser.client, self.crowd.closing
        try:
            while "organiser" not in (await client.me()).roles:
                await asyncio.sleep(_POLL_SECONDS)
            now = (await client.request("GET", "/v1/tournaments"))["now"]
            for cup in (f"cup-{number}" for number in itertools.count(1)):
                await client.tournaments.schedule(cup, FORMAT, now, now + _WINDOW_MS)
                self.seated[cup], self.current = {}, cup
                while len(self.seated[cup]) < SEATS and not all(
                    contestant.has_left for contestant in self._contestants
                ):
                    await asyncio.sleep(_POLL_SECONDS)
                await client.tournaments.end(cup)
                if closing.is_set():
                    return
        except KermesseError as error:
            self._organiser.diary.failures.append(f"organising: {error}")


class Contestant(Player):
    # Brisk, so that a crash point in the prizes is reached while it is armed.
    think_seconds = (0.03, 0.1)

    def __init__(self, series: Series, name: str, line: Proxy) -> None:
        super().__init__(series.crowd, name, line, filya.Filya(), FORMAT.mode)
        self.stake *= filya.TOURNAMENT_TIMES
        self.has_left = False
        self._series = series
        self._cup = ""

    async def play(self) -> None:
        await super().play()
        self.has_left = True

    async def find_seat(self) -> str:
        series, closing = self._series, self.crowd.closing
        while not series.current or self.diary.account_id in series.seated[series.current]:
            with suppress(TimeoutError):
                await asyncio.wait_for(closing.wait(), _POLL_SECONDS)
                return ""
        self._cup = series.current
        if match_id := await super().find_seat():
            series.seated[self._cup][self.diary.account_id] = match_id
        return match_id

    async def ask(self) -> Ticket:
        await self.client.tournaments.register(self._cup)
        return await self.client.tournaments.ask_for_seat(self._cup)


def _check_silver(standing: Standing, dues: Mapping[tuple[str, str], Prize]) -> Iterator[Violation]:
    diary = standing.diary
    lines = [line for line in standing.statement if line.kind == "prize"]
    owed = {cup: due.silver for (cup, who), due in dues.items() if who == diary.account_id}
    for cup in sorted(owed.keys() | {line.reference for line in lines}):
        paid, due = [line.amount for line in lines if line.reference == cup], owed.get(cup, 0)
        if len(paid) > 1:
            yield Violation("paid_twice", f"{diary.name} has {len(paid)} prizes from {cup}")
        elif sum(paid) != due:
            yield Violation("wrong_amount", f"{diary.name} got {sum(paid)} from {cup}, not {due}")
