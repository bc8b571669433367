"""What each scenario plays. A game joins by listing its tables here."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random
from typing import Any

from kermesse_cli import ardoise_player, boufbowl_player, etherlords_player
from kermesse_sdk import Client, Game
from kermesse_sdk.etherlords.commands import Begin
from kermesse_sdk.filya import FILYA
from kermesse_sdk.models import Match


@dataclass(frozen=True)
class Kind:
    """A kind of table."""

    game: Game[Any, Any, Any]
    mode: str
    players: int
    # None while there is nothing to do but wait.
    choose: Callable[[Match[Any, Any, Any], Random], Any] = lambda turn, draws: draws.choice(
        turn.legal
    )
    # Starts a match that takes no ticket, and returns its id.
    start: Callable[[Sequence[Client], str], Awaitable[str]] | None = None


@dataclass(frozen=True)
class Scenario:
    # Filled in turn.
    tables: Sequence[Kind]
    # For the players left over, largest first. The last takes one.
    smaller: Sequence[Kind]

    def seat(self, players: int) -> Iterator[Kind]:
        for wanted in cycle(self.tables):
            if not players:
                return
            kind = next(kind for kind in (wanted, *self.smaller) if kind.players <= players)
            players -= kind.players
            yield kind


async def _start_run(players: Sequence[Client], mode: str) -> str:
    return (await players[0].ardoise.start(mode)).match_id


async def _start_campaign(players: Sequence[Client], _: str) -> str:
    """Each leads two heroes of a nation. With deadlines, an interrupted run's campaigns end."""
    leaders = {
        player: (f"H{mark}1", f"H{mark}2") for player, mark in zip(players, "CKSV", strict=False)
    }
    match_id = await etherlords_player.convene(
        players[0], leaders, {"turns": 6, "turn_minutes": 60}
    )
    begin = {"id": "begin", "command": Begin()}
    await players[0].request("POST", f"/v1/matches/{match_id}/commands", begin)
    return match_id


_RUNS = [
    Kind(ardoise_player.GAME, mode, 1, ardoise_player.choose, _start_run)
    for mode in ("ranked", "free")
]
_MATCHES = [
    Kind(boufbowl_player.GAME, mode, players, boufbowl_player.choose)
    for mode, players in (("friendly", 2), ("hard", 1))
]
_CAMPAIGNS = [
    Kind(etherlords_player.GAME, "campaign", players, etherlords_player.choose, _start_campaign)
    for players in (4, 1)
]
_FOUR, _PAIRS = Kind(FILYA, "four", 4), Kind(FILYA, "pairs", 4)
_SMALLER = (Kind(FILYA, "three", 3), Kind(FILYA, "two", 2), Kind(FILYA, "bot", 1))

SCENARIOS = {
    "filya": Scenario([_FOUR], _SMALLER),
    "ardoise": Scenario(_RUNS, ()),
    "boufbowl": Scenario(_MATCHES, _MATCHES),
    "etherlords": Scenario(_CAMPAIGNS, _CAMPAIGNS),
    "mixed": Scenario([_FOUR, _PAIRS, *_SMALLER, *_RUNS, *_MATCHES, *_CAMPAIGNS], _SMALLER),
}
