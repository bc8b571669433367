"""Taking turns, in any game."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from kermesse_sdk import Game, LiveMatch
from kermesse_sdk.models import Match

State = Match[Any, Any, Any]
Live = LiveMatch[Any, Any, Any]


@dataclass(frozen=True)
class Style:
    """A way to play a game, with plain JSON values, so that a checker sees all that was sent."""

    name: str
    # A command for a state that has legal ones; or None, to wait.
    choose: Callable[[State, Random], Any]

    @cached_property
    def game(self) -> Game[Any, Any, Any]:
        return Game(self.name, Any, Any, Any)


async def moves(
    match: Live,
    choose: Callable[[State], Any],
    think: Callable[[State], Awaitable[None]] | None = None,
) -> AsyncIterator[Any]:
    """The commands to send, until the match ends. Each is chosen after thinking, on the latest."""
    async for turn in match.turns():
        if think:
            await think(turn)
        if match.state.legal and (command := choose(match.state)):
            yield command
