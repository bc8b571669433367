"""Every number of a campaign. The game's ruleset holds those that a new one starts from."""

import re
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from kermesse_campaign.etherlords.rules.resources import Resources
from kermesse_core.errors import Invalid

MAX_TURNS = 500
MAX_SIDE = 100
MAX_MINUTES = 30 * 24 * 60
MAX_AMOUNT = 999_999
MAX_NATIVE = 9
TOP_LEVEL = 3
# With the other limits, this keeps a score within what JSON carries exactly.
MAX_POINTS_EACH = 1000

Minutes = Annotated[int, Meta(ge=0, le=MAX_MINUTES)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Penalty = Annotated[int, Meta(ge=0, le=TOP_LEVEL)]
Side = Annotated[int, Meta(ge=3, le=MAX_SIDE)]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    turns: Annotated[int, Meta(ge=1, le=MAX_TURNS)]
    turn_minutes: Minutes
    duel_minutes: Minutes
    reminder_percent: Annotated[int, Meta(ge=0, le=90)]
    duels: Literal["automatic", "reported"]
    own_land_steps: Annotated[int, Meta(ge=1, le=6)]
    duel_odds: Annotated[int, Meta(ge=1, le=10)]
    defeat_penalty: Penalty
    weak_turns: Annotated[int, Meta(ge=0, le=20)]
    outnumbered_penalty: Penalty
    level_2: Resources
    level_3: Resources
    points: Resources
    width: Side
    height: Side
    home: Resources
    fair_steps: Annotated[int, Meta(ge=1, le=6)]
    richest: Resources
    native_percent: Percent
    strongest_native: Annotated[int, Meta(ge=1, le=MAX_NATIVE)]

    def __post_init__(self) -> None:
        for name in ("level_2", "level_3", "points", "home", "richest"):
            most = MAX_POINTS_EACH if name == "points" else MAX_AMOUNT
            for kind, amount in asdict(getattr(self, name)).items():
                if not 0 <= amount <= most:
                    raise ValueError(f"Expected from 0 to {most} - at `$.{name}.{kind}`")
        if not self.richest.major:
            raise ValueError("Expected at least 1 - at `$.richest.major`")

    def price(self, level: int) -> Resources:
        return self.level_3 if level == TOP_LEVEL else self.level_2


def amended(usual: Settings, changes: Any) -> Settings:
    """`changes` is parsed JSON with any of the keys, those of an amount included."""
    values = msgspec.to_builtins(usual)
    if not isinstance(changes, dict):
        raise Invalid("INVALID_SETTINGS", field="", detail="Expected `object`")
    for key, value in changes.items():
        is_part = isinstance(value, dict) and isinstance(values.get(key), dict)
        values[key] = values[key] | value if is_part else value
    try:
        return msgspec.convert(values, Settings)
    except msgspec.ValidationError as error:
        named = re.search(r"`\$\.([^`]*)`$", str(error)) or re.search("`([^`]*)`", str(error))
        field = named[1][:64] if named else ""
        raise Invalid("INVALID_SETTINGS", field=field, detail=str(error)[:200]) from None
