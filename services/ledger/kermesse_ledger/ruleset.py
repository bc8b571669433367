"""The shape of the ledger's ruleset."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from kermesse_core import rulesets

Cap = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Caps(Struct, frozen=True, forbid_unknown_fields=True):
    silver: Cap
    gold: Cap
    credits: Cap


class Adjustments(Struct, frozen=True, forbid_unknown_fields=True):
    window_hours: Annotated[int, Meta(ge=1, le=24 * 366)]
    per_player: Caps
    per_member: Caps


class Ruleset(Struct, frozen=True, forbid_unknown_fields=True):
    version: Annotated[int, Meta(ge=1)]
    silver_per_gold: Annotated[int, Meta(ge=1, le=1_000_000)]
    adjustments: Adjustments


def load(folder: Path | None) -> Ruleset:
    return rulesets.load("ledger", Ruleset, files("kermesse_ledger") / "ruleset.toml", folder)
