"""The weekly cup that a game's ruleset describes, and the window that follows it."""

from datetime import time

import msgspec
from msgspec.structs import asdict

from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse_core.instants import MINUTE
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.games import Games
from kermesse_matchmaking.tournaments import calendar

MODE = "qualifier"


class Figures(msgspec.Struct, frozen=True):
    zone: str
    weekday: int
    opens: str
    qualifying_ms: int
    qualifiers: int
    round_ms: int
    win: int
    draw: int
    loss: int
    scored_meetings: int

    def cup(self) -> pb.Cup:
        return pb.Cup(**{name: asdict(self)[name] for name in pb.Cup.DESCRIPTOR.fields_by_name})


class _Ruleset(msgspec.Struct, frozen=True):
    tournament: Figures


async def figures(games: Games, game: str) -> Figures | None:
    """None for a game whose tournaments are not cups."""
    if MODE not in await games.modes(game):
        return None
    return msgspec.json.decode(await games.ruleset(game), type=_Ruleset).tournament


class BuiltInWindow:
    """It has the game's name. An organiser's changes stand until the ruleset's figures change."""

    def __init__(self, desk: Desk, game: str) -> None:
        self._desk = desk
        self._game = game
        self._has_cups = True
        self._followed: Figures | None = None

    async def follow(self) -> None:
        found = await figures(self._desk.games, self._game) if self._has_cups else None
        self._has_cups = found is not None
        if found and found != self._followed:
            await self._take(found)
            self._followed = found

    async def _take(self, found: Figures) -> None:
        values = {"game": self._game, "figures": msgspec.json.encode(found).decode()}
        async with self._desk.backend.db.transaction() as tx:
            await calendar.lock(tx)
            was_same = await tx.value(
                "SELECT figures = %(figures)s::jsonb FROM ruleset_windows WHERE game = %(game)s",
                values,
            )
            if was_same:
                return
            await tx.execute(
                """
                INSERT INTO ruleset_windows VALUES (%(game)s, %(figures)s)
                ON CONFLICT (game) DO UPDATE SET figures = excluded.figures
                """,
                values,
            )
            kept = (await calendar.windows(tx)).get(self._game)
            is_ours = kept.format.game == self._game if kept else was_same is None
            if is_ours:
                await calendar.put(tx, self._window(found, kept), self._desk.backend.clock.now())

    def _window(self, found: Figures, kept: pb.Window | None) -> pb.Window:
        opens = time.fromisoformat(found.opens)
        window = pb.Window(
            window_id=self._game,
            weekday=found.weekday,
            opens_minute=opens.hour * 60 + opens.minute,
            minutes=found.qualifying_ms // MINUTE,
            zone=found.zone,
            format=kept.format if kept else pb.Format(game=self._game, mode=MODE),
        )
        window.format.cup.CopyFrom(found.cup())
        return window
