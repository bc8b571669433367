"""What each scenario plays. A game joins by listing its tables here."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from kermesse_cli.players import ardoise, boufbowl, etherlords, filya
from kermesse_cli.players.turns import Style
from kermesse_sdk import Client


@dataclass(frozen=True)
class Kind:
    """A kind of table."""

    style: Style
    mode: str
    players: int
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
    match_id = await etherlords.convene(players[0], leaders, {"turns": 6, "turn_minutes": 60})
    await etherlords.begin(players[0], match_id)
    return match_id


_RUNS = [Kind(ardoise.STYLE, mode, 1, _start_run) for mode in ("ranked", "free")]
_MATCHES = [Kind(boufbowl.STYLE, mode, players) for mode, players in (("friendly", 2), ("hard", 1))]
_CAMPAIGNS = [Kind(etherlords.STYLE, "campaign", players, _start_campaign) for players in (4, 1)]
_FOUR, _PAIRS = Kind(filya.STYLE, "four", 4), Kind(filya.STYLE, "pairs", 4)
_SMALLER = (Kind(filya.STYLE, "three", 3), Kind(filya.STYLE, "two", 2), Kind(filya.STYLE, "bot", 1))

SCENARIOS = {
    "filya": Scenario([_FOUR], _SMALLER),
    "ardoise": Scenario(_RUNS, ()),
    "boufbowl": Scenario(_MATCHES, _MATCHES),
    "etherlords": Scenario(_CAMPAIGNS, _CAMPAIGNS),
    "mixed": Scenario([_FOUR, _PAIRS, *_SMALLER, *_RUNS, *_MATCHES, *_CAMPAIGNS], _SMALLER),
}
