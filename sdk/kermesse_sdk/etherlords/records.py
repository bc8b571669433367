"""A campaign's log. Nothing is erased: a turn that is taken back is told again."""

from collections.abc import Iterable

from msgspec import Struct

from kermesse_sdk.etherlords.views import Duel, Enemy, Order, Resources, Territory

__all__ = [
    "Discovery",
    "DuelsListed",
    "Ended",
    "Entered",
    "Journey",
    "Record",
    "Recorded",
    "Reminded",
    "Report",
    "Resigned",
    "Ruled",
    "Scored",
    "Seated",
    "Transfer",
    "standing_reports",
]


class Seated(Struct, frozen=True, tag="seated"):
    name: str
    heroes: tuple[str, ...]


class Resigned(Struct, frozen=True, tag="resigned"):
    turn: int
    name: str
    heroes: tuple[str, ...]


class Ruled(Struct, frozen=True, tag="ruled"):
    """An act of the game master."""

    turn: int
    act: str
    heroes: tuple[str, ...]
    to: str
    minutes: int


class Entered(Struct, frozen=True, tag="entered"):
    """The orders that the game master entered for heroes of this nation."""

    nation: str
    turn: int
    orders: tuple[Order, ...]


class Reminded(Struct, frozen=True, tag="reminded"):
    turn: int


class DuelsListed(Struct, frozen=True, tag="duels_listed"):
    turn: int
    wave: int


class Recorded(Struct, frozen=True, tag="recorded"):
    turn: int
    duel: Duel


class Journey(Struct, frozen=True):
    hero: str
    orders: tuple[Order, ...]
    spent: Resources
    outcome: str
    origin: int
    # Where his march ended. If beaten there, his `territory` is his home.
    reached: int
    barred: int | None
    beaten: bool
    territory: int
    army: int
    weak_turns: int
    purse: Resources


class Transfer(Struct, frozen=True):
    territory: int
    # From whom it was taken, or to whom it was lost.
    nation: str | None


class Discovery(Struct, frozen=True):
    territory: Territory
    neighbours: tuple[int, ...]


class Report(Struct, frozen=True, tag="report"):
    nation: str
    turn: int
    heroes: tuple[Journey, ...]
    duels: tuple[Duel, ...]
    discovered: tuple[Discovery, ...]
    claimed: tuple[Transfer, ...]
    lost: tuple[Transfer, ...]
    seen: tuple[Enemy, ...]
    territories: int
    produced: Resources
    share: Resources
    remainder: Resources
    earned: int
    scores: dict[str, int]


class Scored(Struct, frozen=True, tag="scored"):
    turn: int
    scores: dict[str, int]


class Ended(Struct, frozen=True, tag="ended"):
    reason: str
    places: dict[str, int]


Record = (
    Seated
    | Resigned
    | Ruled
    | Entered
    | Reminded
    | DuelsListed
    | Recorded
    | Report
    | Scored
    | Ended
)


def standing_reports(log: Iterable[Record]) -> list[Report]:
    """Oldest first, without those of the turns that were taken back."""
    reports: list[Report] = []
    for record in log:
        if isinstance(record, Report):
            reports.append(record)
        elif isinstance(record, Ruled) and record.act == "take_back":
            reports = [report for report in reports if report.turn < record.turn]
    return reports
