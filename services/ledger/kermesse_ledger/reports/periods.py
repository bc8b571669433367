"""Days and months in a chosen time zone."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from zoneinfo import available_timezones

from kermesse_core.errors import Invalid
from kermesse_core.instants import Instant, start_of

YEARS = range(2000, 2200)
_NEVER = 2**62


@dataclass(frozen=True)
class Period:
    """Both days are included. None leaves that side open."""

    first: date | None
    last: date | None
    zone: str

    @property
    def start(self) -> Instant:
        return start_of(self.first, self.zone) if self.first else 0

    @property
    def end(self) -> Instant:
        return start_of(self.last + timedelta(days=1), self.zone) if self.last else _NEVER


def period(first_day: str, last_day: str, zone: str) -> Period:
    first, last = _day(first_day, "first_day"), _day(last_day, "last_day")
    if first and last and last < first:
        raise Invalid("INVALID_PERIOD")
    return Period(first, last, known_zone(zone))


def days_of(month: str) -> list[date]:
    found = re.fullmatch(r"([0-9]{4})-(0[1-9]|1[0-2])", month)
    if not found or int(found[1]) not in YEARS:
        raise Invalid("INVALID_MONTH")
    first = date(int(found[1]), int(found[2]), 1)
    return [day for n in range(31) if (day := first + timedelta(days=n)).month == first.month]


def known_zone(typed: str) -> str:
    if zone := _zones().get(typed.strip().casefold() or "utc"):
        return zone
    raise Invalid("UNKNOWN_TIME_ZONE")


@cache
def _zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in available_timezones() - {"localtime"}}


def _day(typed: str, field: str) -> date | None:
    if not typed:
        return None
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise Invalid("INVALID_DAY", field=field) from None
    if day.year not in YEARS:
        raise Invalid("INVALID_DAY", field=field)
    return day
