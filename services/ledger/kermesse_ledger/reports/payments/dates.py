"""A column of dates. Its cells together show in which order day and month come."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo, available_timezones

from kermesse_ledger.reports.payments.cells import Cell
from kermesse_ledger.reports.payments.wording import DATE_FILLERS, MONTHS, plain
from kermesse_ledger.reports.periods import YEARS

ORDERS = ("dmy", "mdy", "ymd")
_MAX_LENGTH = 80
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_ZONES = {"z": 0, "utc": 0, "gmt": 0, "cet": 1, "cest": 2, "msk": 3, "мск": 3}
_ZONES |= {"est": -5, "edt": -4, "pst": -8, "pdt": -7}
_ZONE = (
    rf"(?:\s*\(?(?P<zone>{'|'.join(_ZONES)})\b\)?)?"
    r"(?:\s*(?P<sign>[+-])(?P<hours>[01]?\d)(?::?(?P<minutes>[0-5]\d))?(?![\d./-]))?"
)
_CLOCK = re.compile(
    r"(?<!\d)(?P<hour>\d\d?)(?::| ?h ?)(?P<minute>\d\d)(?::\d\d(?:[.,]\d+)?)?"
    r"(?:\s*(?P<half>[ap])\.?m\b\.?)?" + _ZONE
)
_ZONE_IN_HEADING = re.compile(rf"\b(?=(?:{'|'.join(_ZONES)})\b){_ZONE}")
# Such as `(Europe/Paris)`, or `(BST)`, which stands for more than one.
_OTHER_ZONE = re.compile(r"[(\[]\s*([A-Z][a-z]{3,}/[\w/-]+|[A-Z]{1,3}T)\s*[)\]]")


def read(cells: Sequence[Cell], order: str, zone: str, heading: str) -> list[date]:
    """The days in `zone`. `order` is empty unless it was given. A heading may name a zone."""
    target = ZoneInfo(zone)
    assumed = _zone_named(heading, target)
    readings = [_readings(cell, target, assumed) for cell in cells]
    orders = [order] if order else list(ORDERS)
    for cell, days in zip(cells, readings, strict=True):
        orders = [each for each in orders if each in days]
        if not orders:
            raise cell.unreadable("date")
    for cell, days in zip(cells, readings, strict=True):
        if len({days[each] for each in orders}) > 1:
            shown = [days[each].isoformat() for each in orders]
            raise cell.refusal("WHICH_DATE_ORDER", orders=orders, days=shown)
    return [days[orders[0]] for days in readings]


def _zone_named(heading: str, otherwise: tzinfo) -> tzinfo | None:
    """None for one that we do not know."""
    if named := _ZONE_IN_HEADING.search(heading.casefold().replace("_", " ")):
        return _zone(named, otherwise)
    if other := _OTHER_ZONE.search(heading):
        return ZoneInfo(other[1]) if other[1] in available_timezones() else None
    return otherwise


def _readings(cell: Cell, target: tzinfo, assumed: tzinfo | None) -> dict[str, date]:
    """The day that each order makes of it, if any."""
    text = cell.text.casefold()
    if len(text) > _MAX_LENGTH:
        return {}
    if re.fullmatch(r"[0-9]{10}([0-9]{3}|\.[0-9]+)?", text):
        day = datetime.fromtimestamp(int(text[:10]), target).date()
        return dict.fromkeys(ORDERS, day) if day.year in YEARS else {}
    clock = _CLOCK.search(text)
    if not clock:
        return _days(text)
    if assumed is None and not (clock["zone"] or clock["sign"]):
        raise cell.refusal("UNKNOWN_ZONE_IN_HEADING")
    try:
        at = _time(clock, assumed or target)
    except ValueError:
        return {}
    days = _days(f"{text[: clock.start()]} {text[clock.end() :]}")
    return {o: datetime.combine(day, at).astimezone(target).date() for o, day in days.items()}


def _time(clock: re.Match[str], assumed: tzinfo) -> time:
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    return time(hour, int(clock["minute"]), tzinfo=_zone(clock, assumed))


def _zone(found: re.Match[str], otherwise: tzinfo) -> tzinfo:
    if found["sign"]:
        offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
        return timezone(-offset if found["sign"] == "-" else offset)
    return timezone(timedelta(hours=_ZONES[found["zone"]])) if found["zone"] else otherwise


@lru_cache(maxsize=1024)
def _days(text: str) -> dict[str, date]:
    text = text.strip()
    if re.fullmatch(r"[4-6][0-9]{4}([.,][0-9]+)?", text):
        return dict.fromkeys(ORDERS, _SPREADSHEET_EPOCH + timedelta(days=int(text[:5])))
    if re.fullmatch(r"20[0-9]{6}", text):
        text = f"{text[:4]}-{text[4:6]}-{text[6:]}"
    parts = [p for p in re.findall(r"[0-9]+|[^\W\d]+", plain(text)) if p not in DATE_FILLERS]
    if len(parts) == 4 and parts[0] == "mar":
        del parts[0]
    if len(parts) != 3:
        return {}
    first, second, third = parts
    if len(first) == 4 and first.isdecimal():
        layouts = dict.fromkeys(ORDERS, (first, second, third))
    elif not second.isdecimal():
        layouts = dict.fromkeys(ORDERS, (third, second, first))
    elif not first.isdecimal():
        layouts = dict.fromkeys(ORDERS, (third, first, second))
    else:
        layouts = {"dmy": (third, second, first), "mdy": (third, first, second)}
        # In our languages a short year comes first only before a dash.
        if "-" in text:
            layouts["ymd"] = (first, second, third)
    days = {}
    for order, (year, month, day) in layouts.items():
        with suppress(ValueError):
            days[order] = _date(year, month, day)
    return days


def _date(year: str, month: str, day: str) -> date:
    number = 2000 + int(year) if len(year) == 2 else int(year)
    if number not in YEARS or len(day) > 2 or (month.isdecimal() and len(month) > 2):
        raise ValueError
    named = (n for n, name in enumerate(MONTHS, 1) if name.fullmatch(month))
    return date(number, int(month) if month.isdecimal() else next(named, 0), int(day))
