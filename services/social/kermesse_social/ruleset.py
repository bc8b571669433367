"""The town's ruleset."""

from importlib import resources
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from kermesse_core import rulesets

LEVELS = 37
_MOST = 1_000_000_000

Amount = Annotated[int, Meta(ge=0, le=_MOST)]


class Welcome(Struct, frozen=True, forbid_unknown_fields=True):
    silver: Amount


class Levels(Struct, frozen=True, forbid_unknown_fields=True):
    thresholds: Annotated[tuple[Amount, ...], Meta(min_length=LEVELS, max_length=LEVELS)]
    prestige_step: Annotated[int, Meta(ge=1, le=_MOST)]

    def __post_init__(self) -> None:
        if self.thresholds[0] != 0 or any(a >= b for a, b in pairwise(self.thresholds)):
            raise ValueError("thresholds must start at 0 and rise")


class Town(Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1]
    welcome: Welcome
    levels: Levels


def load(folder: Path | None) -> Town:
    return rulesets.load("town", Town, resources.files("kermesse_social") / "town.toml", folder)
