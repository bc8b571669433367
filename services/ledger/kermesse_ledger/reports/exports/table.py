"""A posting as a row of a spreadsheet."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from kermesse_ledger.reports.exports.reading import Reader

# Each with its width in a workbook.
COLUMNS = {
    "entry": 10,
    "time": 19,
    "utc": 24,
    "kind": 12,
    "reference": 30,
    "account": 30,
    "name": 20,
    "currency": 10,
    "amount": 14,
    "balance": 16,
    "reason": 22,
    "key": 30,
    "author": 16,
    "remark": 30,
    "reverses": 10,
}

Cell = str | int | datetime


async def pages(reader: Reader) -> AsyncIterator[list[list[Cell]]]:
    zone = ZoneInfo(reader.selection.period.zone)
    async for postings in reader.postings():
        times = {at: _times(at, zone) for at in {posting.at for posting in postings}}
        yield [
            [
                posting.id,
                *times[posting.at],
                posting.kind,
                posting.reference or "",
                posting.account,
                reader.name(posting.account),
                posting.currency,
                posting.amount,
                posting.balance,
                posting.reason,
                posting.key,
                posting.author or "",
                posting.remark or "",
                posting.reverses or "",
            ]
            for posting in postings
        ]


def _times(at: int, zone: ZoneInfo) -> tuple[datetime, str]:
    """A spreadsheet's times have no zone, so UTC tells apart an hour that comes twice."""
    utc = datetime.fromtimestamp(at // 1000, UTC)
    return utc.astimezone(zone).replace(tzinfo=None), f"{utc.isoformat()[:19]}.{at % 1000:03}Z"
