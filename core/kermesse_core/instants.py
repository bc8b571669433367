"""Time as rules see it."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

Instant = int
"""Milliseconds since 1970, UTC."""

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def require_zone(zone: str, key: str) -> None:
    """For a ruleset's `key`."""
    try:
        ZoneInfo(zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"`{key}` {zone!r} is not a time zone such as 'Europe/Moscow'") from None


def calendar_day(at: Instant, zone: str) -> date:
    return datetime.fromtimestamp(at / SECOND, ZoneInfo(zone)).date()


def day_around(at: Instant, zone: str) -> tuple[Instant, Instant]:
    """The midnight before and the midnight after."""
    day = calendar_day(at, zone)
    return start_of(day, zone), start_of(day + timedelta(days=1), zone)


def start_of(day: date, zone: str) -> Instant:
    return int(datetime.combine(day, time(), ZoneInfo(zone)).timestamp()) * SECOND
