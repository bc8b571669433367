"""Campaigns, their logs and their maps: `client.etherlords`. `Client.watch` opens one to play."""

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct

from kermesse_sdk._routes import Routes, new_id, route
from kermesse_sdk.etherlords.records import Record
from kermesse_sdk.etherlords.views import Territory

__all__ = [
    "Campaign",
    "Changes",
    "ChronicleEntry",
    "Etherlords",
    "Map",
    "MapFormat",
    "ReadOrder",
    "ReadOrdersResponse",
    "SkippedLine",
    "Surroundings",
    "Survey",
]

# The numbers of the ruleset to change, such as {"turns": 10, "level_2": {"primary": 500}}.
Changes = Mapping[str, Any]
MapFormat = Literal["lines", "csv"]

_CAMPAIGNS = "/v1/etherlords/campaigns"


class Campaign(Struct, frozen=True):
    match_id: str
    name: str
    master: str
    stage: str
    turn: int
    turns: int
    turn_minutes: int
    duels: str
    width: int
    height: int
    free_heroes: list[str]
    nation: str
    heroes: list[str]
    is_master: bool
    awaits_you: bool
    closes_at: int
    paused: bool
    place: int
    created_at: int


class ReadOrder(Struct, frozen=True):
    line: int
    order: str


class SkippedLine(Struct, frozen=True):
    line: int
    text: str
    quoted: bool


class ReadOrdersResponse(Struct, frozen=True):
    orders: list[ReadOrder]
    skipped: list[SkippedLine]

    @property
    def text(self) -> str:
        """What was read, as `GiveOrders` takes it."""
        return "\n".join(each.order for each in self.orders)


class ChronicleEntry(Struct, frozen=True):
    seq: int
    at: int
    record: Record


class Surroundings(Struct, frozen=True):
    nation: str
    primary: int
    secondary: int
    major: int
    natives: int
    distances: list[int]


class Survey(Struct, frozen=True):
    # Empty for a fair map.
    faults: list[str]
    radius: int
    homes: list[Surroundings]


class Map(Struct, frozen=True):
    width: int
    height: int
    territories: list[Territory]
    file: str
    survey: Survey


class Etherlords(Routes):
    async def create(
        self,
        name: str,
        settings: Changes | None = None,
        *,
        heroes: Sequence[str] = (),
        map_file: bytes | None = None,
        listed: bool = False,
        begin: bool = False,
    ) -> Campaign:
        """You are its game master. With `heroes` you play in it too, and see your nation alone."""
        body = {
            "id": new_id(),
            "name": name,
            "settings": settings or {},
            "heroes": heroes,
            "map_file": map_file,
            "listed": listed,
            "begin": begin,
        }
        return await self._call(Campaign, "POST", _CAMPAIGNS, body)

    async def join(self, match_id: str, heroes: Sequence[str] = ()) -> Campaign:
        """With no heroes, as a substitute."""
        joined = await self._client.request("PUT", _path(match_id, "seat"), {"heroes": heroes})
        return msgspec.convert(joined, Campaign)

    async def open_campaigns(self) -> list[Campaign]:
        """The newest that look for players."""
        listed = await self._client.request("GET", "/v1/etherlords/open-campaigns")
        return msgspec.convert(listed["campaigns"], list[Campaign])

    def campaigns(self, *, finished: bool = False) -> AsyncIterator[Campaign]:
        """Your own, newest first."""
        return self._client.pages(Campaign, _CAMPAIGNS, "campaigns", finished=finished)

    async def read_orders(
        self, match_id: str, text: str, *, mail: bool = False
    ) -> ReadOrdersResponse:
        """Checks them and stores nothing. Of a whole `mail`, the other lines are skipped."""
        body = {"text": text, "mail": mail}
        read = await self._client.request("POST", _path(match_id, "readings"), body)
        return msgspec.convert(read, ReadOrdersResponse)

    async def chronicle(self, match_id: str, after: int = 0) -> AsyncIterator[ChronicleEntry]:
        """What you may know of the steps after that `seq`, oldest first."""
        while True:
            page = await self._client.request("GET", _path(match_id, "chronicle"), after=after)
            for entry in page["entries"]:
                yield msgspec.convert(entry, ChronicleEntry)
            if not page["more"]:
                return
            after = page["up_to"]

    async def draw_map(self, settings: Changes | None = None, form: MapFormat = "lines") -> Map:
        body = {"settings": settings or {}, "format": form}
        return await self._call(Map, "POST", "/v1/etherlords/map-drawings", body)

    async def check_map(
        self, map_file: bytes, settings: Changes | None = None, form: MapFormat = "lines"
    ) -> Map:
        """The file may be in either format. `form` is that of the answer's."""
        body = {"map_file": map_file, "settings": settings or {}, "format": form}
        return await self._call(Map, "POST", "/v1/etherlords/map-checks", body)

    async def export_map(self, match_id: str, form: MapFormat = "lines") -> Map:
        """As it was at the start. For a game master who does not play, and for all at the end."""
        return await self._call(Map, "GET", _path(match_id, "map"), format=form)


def _path(match_id: str, last: str) -> str:
    return route("etherlords", "campaigns", match_id, last)
