"""What a game brings to `kermesse chaos`. Everything else is the same for every game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Protocol

from msgspec import Struct

from kermesse_cli.chaos.evidence import Replay, State, Violation
from kermesse_cli.players.turns import Style


class Due(Struct, frozen=True):
    """What a match owes one player: the net amount, in how many ledger entries, and experience."""

    amount: int
    entries: int
    experience: int


class Scenario(Protocol):
    game: str
    # Each command that it chooses must be accepted.
    style: Style
    # How many players ask for each mode, over and over.
    crowd: ClassVar[Mapping[str, int]]
    # A player who holds less silver tops up before he asks.
    stake: int
    has_spectators: bool

    def ruleset(self, move_seconds: int) -> str:
        """The run's TOML, with the move clock shortened."""

    def dues(self, account_id: str, replays: Sequence[Replay]) -> Iterable[Due]:
        """One for each of the player's matches, which come oldest first."""

    def check_match(self, replay: Replay) -> Iterable[Violation]:
        """Such as a loss on time: the players here never dawdle."""

    def check_states(
        self, replay: Replay, account_id: str, states: Sequence[State]
    ) -> Iterable[Violation]:
        """What one player or spectator saw, against what happened and what he may know."""
