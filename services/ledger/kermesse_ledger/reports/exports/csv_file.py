"""Postings as CSV."""

from collections.abc import AsyncGenerator

from kermesse_core.spreadsheets import BYTE_ORDER_MARK, csv_lines
from kermesse_ledger.reports.exports import table
from kermesse_ledger.reports.exports.reading import Reader


async def write(reader: Reader, separator: str) -> AsyncGenerator[bytes, None]:
    yield BYTE_ORDER_MARK + csv_lines([list(table.COLUMNS)], separator)
    async for rows in table.pages(reader):
        yield csv_lines(rows, separator)
