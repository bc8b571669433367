"""Boufbowl's clubs, films and referee: `client.boufbowl`. Seats are asked for as in any game."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from kermesse_sdk._routes import Routes, route
from kermesse_sdk.boufbowl.records import TurnPlayed
from kermesse_sdk.boufbowl.views import View

__all__ = ["Boufbowl", "Club", "ClubPlayer", "Film", "LiveMatch", "LiveTeam"]


class ClubPlayer(Struct, frozen=True):
    name: str
    class_name: str


class Club(Struct, frozen=True):
    name: str
    stadium: str
    players: list[ClubPlayer]
    saved: bool
    legal: bool


class LiveTeam(Struct, frozen=True):
    coach: str
    club: str
    score: int


class LiveMatch(Struct, frozen=True):
    """A line of the list of matches in play. `Client.watch` opens it."""

    match_id: str
    mode: str
    stadium: str
    turn: int
    teams: list[LiveTeam]


class Film(Struct, frozen=True):
    view: View
    turns: list[TurnPlayed]
    ruleset: dict[str, Any]
    started_at: int


class Boufbowl(Routes):
    """All but the club need no account."""

    async def club(self) -> Club:
        """A ready one, until you save your own."""
        return await self._call(Club, "GET", "/v1/boufbowl/club")

    async def replace_club(self, name: str, stadium: str, players: Sequence[ClubPlayer]) -> Club:
        body = {"name": name, "stadium": stadium, "players": players}
        return await self._call(Club, "PUT", "/v1/boufbowl/club", body)

    async def live_matches(self) -> list[LiveMatch]:
        """The newest quick and tournament matches in play."""
        listed = await self._client.request("GET", "/v1/boufbowl/live-matches")
        return msgspec.convert(listed["matches"], list[LiveMatch])

    async def film(self, match_id: str, from_turn: int = 1) -> Film:
        """The turns played so far."""
        path = route("boufbowl", "matches", match_id, "film")
        return await self._call(Film, "GET", path, from_turn=from_turn)

    async def referee(self, *questions: Mapping[str, Any]) -> list[dict[str, Any]]:
        """Up to 64, such as {"ask": "fight", "gap": 4}. A bad one's answer has an `error`."""
        asked = await self._client.request("POST", "/v1/boufbowl/referee", {"questions": questions})
        return msgspec.convert(asked["answers"], list[dict[str, Any]])
