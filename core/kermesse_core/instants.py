"""Time as rules see it."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

Instant = int
"""Milliseconds since 1970, UTC."""

SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE


def calendar_day(at: Instant, zone: str) -> date:
    return datetime.fromtimestamp(at / SECOND, ZoneInfo(zone)).date()
