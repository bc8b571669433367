"""Time as rules see it."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

Instant = int
"""Milliseconds since 1970, UTC."""

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def calendar_day(at: Instant, zone: str) -> date:
    return datetime.fromtimestamp(at / SECOND, ZoneInfo(zone)).date()


def day_around(at: Instant, zone: str) -> tuple[Instant, Instant]:
    """The midnight before and the midnight after."""
    first = datetime.combine(calendar_day(at, zone), time(), ZoneInfo(zone))
    return int(first.timestamp()) * SECOND, int((first + timedelta(days=1)).timestamp()) * SECOND
