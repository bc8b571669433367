"""The town's ruleset."""

from importlib import resources
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from kermesse_core import rulesets
from kermesse_core.instants import DAY, require_zone

LEVELS = 37
YARD = "yard"
JAIL = "jail"
TEMPLE = "temple"
PLACES = (YARD, "sheriff", "mechanic", "bar", TEMPLE, JAIL, "shop", "tournament")
_MOST = 1_000_000_000

Amount = Annotated[int, Meta(ge=0, le=_MOST)]
Count = Annotated[int, Meta(ge=1, le=_MOST)]
Key = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_.]{0,39}\Z")]
Kind = Literal["vip", "speed", "drink", "deck", "outfit", "gift", "firework", "joke"]


class Welcome(Struct, frozen=True, forbid_unknown_fields=True):
    silver: Amount


class Levels(Struct, frozen=True, forbid_unknown_fields=True):
    thresholds: Annotated[tuple[Amount, ...], Meta(min_length=LEVELS, max_length=LEVELS)]
    prestige_step: Count

    def __post_init__(self) -> None:
        if self.thresholds[0] != 0 or any(a >= b for a, b in pairwise(self.thresholds)):
            raise ValueError("thresholds must start at 0 and rise")


class Effects(Struct, frozen=True, forbid_unknown_fields=True):
    vip_experience_times: Annotated[int, Meta(ge=1, le=100)]
    speed_divides_travel_by: Annotated[int, Meta(ge=1, le=100)]


class PerDay(Struct, frozen=True, forbid_unknown_fields=True):
    gift: Count
    firework: Count


class Shouts(Struct, frozen=True, forbid_unknown_fields=True):
    free: tuple[Key, ...]
    reactions: tuple[Key, ...]


class Item(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind
    price: Amount
    currency: Literal["silver", "gold"] = "silver"
    place: str = ""
    deals: Amount = 0
    hours: Annotated[int, Meta(ge=0, le=100_000)] = 0
    repair_price: Amount = 0
    shouts: tuple[Key, ...] = ()

    def __post_init__(self) -> None:
        if bool(self.deals) != (self.kind == "deck"):
            raise ValueError("a deck, and nothing else, has `deals`")
        if bool(self.hours) == (self.kind in ("deck", "gift", "firework")):
            raise ValueError(f"a {self.kind} {'has no' if self.hours else 'needs'} `hours`")
        if bool(self.shouts) != (self.kind == "drink"):
            raise ValueError("a drink, and nothing else, has `shouts`")
        if self.place and self.place not in PLACES:
            raise ValueError(f"there is no place named {self.place!r}")


class Achievement(Struct, frozen=True, forbid_unknown_fields=True):
    counts: Key
    goal: Count
    experience: Amount = 0


class Ruleset(Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1]
    day_zone: str
    welcome: Welcome
    levels: Levels
    travel_seconds: dict[str, Annotated[int, Meta(ge=0, le=DAY // 1000)]]
    effects: Effects
    per_day: PerDay
    shouts: Shouts
    items: Annotated[dict[Key, Item], Meta(max_length=200)]
    achievements: Annotated[dict[Key, Achievement], Meta(max_length=200)]

    def __post_init__(self) -> None:
        require_zone(self.day_zone, "day_zone")
        if self.travel_seconds.keys() != (open_places := set(PLACES) - {JAIL}):
            raise ValueError(f"travel_seconds must name exactly {', '.join(sorted(open_places))}")
        for name in ("vip", "speed"):
            if name in self.items and self.items[name].kind != name:
                raise ValueError(f"the item {name} must be of the kind {name}")


def read(folder: Path | None) -> str:
    return rulesets.read("town", Ruleset, resources.files("kermesse_social") / "town.toml", folder)


def load(folder: Path | None) -> Ruleset:
    return rulesets.parse(read(folder), Ruleset)
