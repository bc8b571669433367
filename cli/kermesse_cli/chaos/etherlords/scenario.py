"""Etherlords as a `Scenario`. The checks that need a campaign's map are its realm's."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import ClassVar

from kermesse_cli.chaos.etherlords import turns
from kermesse_cli.chaos.evidence import Replay
from kermesse_cli.chaos.scenario import Due
from kermesse_cli.players import etherlords


class Etherlords:
    game = "etherlords"
    crowd: ClassVar[Mapping[str, int]] = {}
    stake = 0
    has_spectators = True
    style = etherlords.STYLE
    check_match = staticmethod(turns.check_match)
    check_states = staticmethod(turns.check_states)

    def ruleset(self, move_seconds: int) -> str:
        """As it is: a campaign brings its own settings."""
        return (files("kermesse_campaign.etherlords") / "ruleset.toml").read_text()

    def dues(self, account_id: str, replays: Sequence[Replay]) -> list[Due]:
        return [Due(0, 0, 0)] * len(replays)
