"""Starting Ardoise's runs, lounges and duels: `client.ardoise`."""

from collections.abc import AsyncIterator

import msgspec
from msgspec import Struct

from kermesse_sdk._routes import Routes, new_id, route
from kermesse_sdk.ardoise.commands import Command
from kermesse_sdk.ardoise.game import ARDOISE
from kermesse_sdk.ardoise.records import Fought, Record
from kermesse_sdk.ardoise.views import View
from kermesse_sdk.live import LiveMatch

__all__ = ["Ardoise", "Career", "Duel", "Duellist", "Lounge", "RatingChange", "Run", "SeasonPrize"]

_Match = LiveMatch[View, Command, Record]


class RatingChange(Struct, frozen=True):
    round: int
    change: int
    rating: int
    at: int


class Run(Struct, frozen=True):
    match_id: str
    mode: str
    ending: str
    rounds: int
    wins: int
    losses: int
    margin: int
    flagged: bool
    started_at: int
    ended_at: int
    day: str
    duel_id: str
    changes: list[RatingChange]


class SeasonPrize(Struct, frozen=True):
    season: str
    place: int
    credits: int


class Career(Struct, frozen=True):
    rating: int
    season: str
    combats: int
    finished_runs: int
    held: bool
    ghost_privacy: str
    open_runs: list[Run]
    daily: Run | None
    midnight: int
    lounge_match_id: str
    duels_waiting: int
    last_prize: SeasonPrize | None
    newcomer: bool


class Lounge(Struct, frozen=True):
    code: str
    match_id: str
    title: str
    host_name: str
    guests: bool
    over: bool
    opened_at: int


class Duellist(Struct, frozen=True):
    account_id: str
    name: str
    begun: bool
    finished: bool
    match_id: str
    rounds: int
    wins: int
    losses: int
    margin: int
    right_answers: int


class Duel(Struct, frozen=True):
    duel_id: str
    state: str
    outcome: str
    winner_id: str
    stake: int
    is_challenger: bool
    deadline: int
    created_at: int
    you: Duellist
    rival: Duellist
    reports_open: bool


class Ardoise(Routes):
    async def start(self, mode: str) -> Run:
        """ranked, free, daily or tutorial, or trial for a guest. An open one may be returned."""
        return await self._call(
            Run, "POST", route("ardoise", "runs"), {"id": new_id(), "mode": mode}
        )

    async def play(self, mode: str) -> _Match:
        return await self._client.watch(ARDOISE, (await self.start(mode)).match_id)

    async def run(self, match_id: str) -> Run:
        return await self._call(Run, "GET", route("ardoise", "runs", match_id))

    def runs(self) -> AsyncIterator[Run]:
        """Newest first."""
        return self._client.pages(Run, route("ardoise", "runs"), "runs")

    async def combat(self, match_id: str, round: int, *, seat: int | None = None) -> Fought:
        """Your own, or any seat's in a finished lounge that you hosted."""
        path = route("ardoise", "matches", match_id, "combat")
        found = await self._client.request("GET", path, round=round, seat=seat)
        return msgspec.convert(found["fought"], Fought)

    async def career(self) -> Career:
        return await self._call(Career, "GET", route("ardoise", "career"))

    async def set_ghost_privacy(self, choice: str) -> Career:
        """named, anonymous or withheld."""
        return await self._call(
            Career, "PUT", route("ardoise", "career"), {"ghost_privacy": choice}
        )

    async def open_lounge(
        self,
        *,
        title: str = "",
        guests: bool = True,
        rounds: int = 0,
        shop_ms: int = 0,
        face_off_ms: int = 0,
    ) -> Lounge:
        """A number left at 0 takes the ruleset's default. Host it through `Client.watch`."""
        clocks = {"rounds": rounds, "shop_ms": shop_ms, "face_off_ms": face_off_ms}
        body = {"id": new_id(), "title": title, "guests": guests, **clocks}
        return await self._call(Lounge, "POST", route("ardoise", "lounges"), body)

    async def join(self, code: str, *, named: bool = False) -> _Match:
        lounge = await self._call(
            Lounge, "PUT", route("ardoise", "lounges", code, "seat"), {"named": named}
        )
        return await self._client.watch(ARDOISE, lounge.match_id)

    async def challenge(self, account_id: str, stake: int = 0) -> Duel:
        body = {"id": new_id(), "account_id": account_id, "stake": stake}
        return await self._call(Duel, "POST", route("ardoise", "duels"), body)

    async def duel(self, duel_id: str) -> Duel:
        return await self._call(Duel, "GET", route("ardoise", "duels", duel_id))

    def duels(self) -> AsyncIterator[Duel]:
        """Newest first."""
        return self._client.pages(Duel, route("ardoise", "duels"), "duels")

    async def accept(self, duel_id: str) -> Duel:
        return await self._call(Duel, "PUT", route("ardoise", "duels", duel_id, "acceptance"), {})

    async def decline(self, duel_id: str) -> Duel:
        """Or takes your own challenge back."""
        return await self._call(Duel, "DELETE", route("ardoise", "duels", duel_id))

    async def play_duel(self, duel_id: str) -> _Match:
        run = await self._call(Run, "PUT", route("ardoise", "duels", duel_id, "run"), {})
        return await self._client.watch(ARDOISE, run.match_id)
