"""Playing in tournaments, and organising them: `client.tournaments`."""

from collections.abc import AsyncIterator

import msgspec
from msgspec import Struct

from kermesse_sdk._routes import Routes, route
from kermesse_sdk.live import Game, LiveMatch
from kermesse_sdk.models import Command, Record, Ticket, View, Waiter

__all__ = [
    "Contender",
    "Cup",
    "Entrant",
    "Format",
    "KnockoutRound",
    "Meeting",
    "Prize",
    "Score",
    "Tally",
    "Team",
    "Tie",
    "Tournament",
    "TournamentMatch",
    "TournamentView",
    "Tournaments",
]


class Prize(Struct, frozen=True):
    """A series gives silver and experience, and a cup credits."""

    silver: int = 0
    experience: int = 0
    credits: int = 0


class Cup(Struct, frozen=True, kw_only=True):
    qualifiers: int
    round_ms: int
    win: int
    draw: int
    loss: int
    scored_meetings: int


class Format(Struct, frozen=True, kw_only=True):
    game: str
    mode: str
    matches: int = 0
    replays: int = 0
    prizes: tuple[Prize, ...] = ()
    title: str = ""
    house_budget: int = 0
    house_wait_ms: int = 0
    bot_accounts: bool = False
    # Left out of a cup, it is taken from the game's ruleset.
    cup: Cup | None = None


class Tournament(Struct, frozen=True):
    tournament_id: str
    format: Format
    state: str
    opens_at: int
    closes_at: int
    ends_at: int
    teams: int
    house_staked: int
    registered: bool
    invited: bool


class Entrant(Struct, frozen=True):
    account_id: str
    name: str
    automated: bool
    finished: int
    left: int
    dropped: int
    cap: int | None


class Tally(Struct, frozen=True):
    wins: int
    draws: int
    losses: int
    touchdowns: int
    difference: int


class Team(Struct, frozen=True):
    members: list[Entrant]
    score: int
    place: int
    prize: Prize | None
    tally: Tally | None


class TournamentMatch(Struct, frozen=True):
    match_id: str
    seats: list[Waiter]


class Score(Struct, frozen=True):
    match_id: str
    kind: str
    experience: int


class Contender(Struct, frozen=True):
    account_id: str
    name: str
    seed: int
    touchdowns: int | None


class Meeting(Struct, frozen=True):
    match_id: str
    sides: list[Contender]
    round: int
    scored: bool
    ending: str


class Tie(Struct, frozen=True):
    sides: list[Contender]
    state: str
    match_id: str
    winner_id: str
    walkover_at: int


class KnockoutRound(Struct, frozen=True):
    starts_at: int
    ties: list[Tie]


class TournamentView(Struct, frozen=True):
    tournament: Tournament
    team: Team | None
    invited_by: list[Waiter]
    invited: list[Waiter]
    waiting: list[Waiter]
    house_bots_at: int
    in_play: list[TournamentMatch]
    scores: list[Score]
    meetings: list[Meeting]
    bracket: list[KnockoutRound]
    now: int


class Tournaments(Routes):
    async def current(self) -> list[Tournament]:
        """All that are not over, the soonest first."""
        listed = await self._client.request("GET", "/v1/tournaments")
        return msgspec.convert(listed["current"], list[Tournament])

    def past(self) -> AsyncIterator[Tournament]:
        """Newest first."""
        return self._client.pages(Tournament, "/v1/tournaments", "past")

    async def get(self, tournament_id: str) -> TournamentView:
        return await self._call(TournamentView, "GET", route("tournaments", tournament_id))

    def ranking(self, tournament_id: str) -> AsyncIterator[Team]:
        return self._client.pages(Team, route("tournaments", tournament_id, "ranking"), "teams")

    def meetings(self, tournament_id: str) -> AsyncIterator[Meeting]:
        """A cup's finished matches, newest first."""
        return self._client.pages(
            Meeting, route("tournaments", tournament_id, "meetings"), "meetings"
        )

    async def register(self, tournament_id: str) -> TournamentView:
        return await self._call(
            TournamentView, "PUT", route("tournaments", tournament_id, "entry"), {}
        )

    async def withdraw(self, tournament_id: str) -> TournamentView:
        return await self._call(
            TournamentView, "DELETE", route("tournaments", tournament_id, "entry")
        )

    async def offer_partnership(self, tournament_id: str, account_id: str) -> TournamentView:
        """Invites a friend, or accepts his invitation."""
        path = route("tournaments", tournament_id, "partners", account_id)
        return await self._call(TournamentView, "PUT", path, {})

    async def decline_partnership(self, tournament_id: str, account_id: str) -> TournamentView:
        path = route("tournaments", tournament_id, "partners", account_id)
        return await self._call(TournamentView, "DELETE", path)

    async def ask_for_seat(self, tournament_id: str) -> Ticket:
        return await self._call(Ticket, "POST", route("tournaments", tournament_id, "tickets"), {})

    async def play(
        self, game: Game[View, Command, Record], tournament_id: str
    ) -> LiveMatch[View, Command, Record]:
        """Waits for your next match, or returns to the one in play."""
        ticket = await self._client.seated(await self.ask_for_seat(tournament_id))
        return await self._client.watch(game, ticket.match_id)

    async def schedule(
        self, tournament_id: str, format: Format, opens_at: int, closes_at: int
    ) -> Tournament:
        """Adds or changes one. For organisers."""
        body = {"format": format, "opens_at": opens_at, "closes_at": closes_at}
        return await self._call(
            Tournament, "PUT", route("staff", "tournaments", tournament_id), body
        )

    async def end(self, tournament_id: str) -> Tournament:
        """Closes it now, or cancels it if it has not opened. For organisers."""
        return await self._call(
            Tournament, "POST", route("staff", "tournaments", tournament_id, "ending"), {}
        )
