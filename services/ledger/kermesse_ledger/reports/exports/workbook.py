"""Postings as XLSX. It is a zip of whole sheets, so it is built on disk and then sent."""

import asyncio
from collections.abc import AsyncGenerator
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from xlsxwriter import Workbook

from kermesse_core.errors import Refused
from kermesse_core.threads import in_daemon_thread
from kermesse_ledger.reports.exports import table
from kermesse_ledger.reports.exports.reading import Reader

# With the headings.
SHEET_ROWS = 1_048_576
# This bounds the scratch space, of which a posting takes about 1.5 KB.
MAX_POSTINGS = 2_000_000
# A spreadsheet keeps 15 digits of a number.
_EXACT_BELOW = 10**15
_ROWS_AT_ONCE = 20
_PART_BYTES = 256 * 1024


async def require_room(reader: Reader) -> None:
    if await reader.exceeds(MAX_POSTINGS):
        raise Refused("WORKBOOK_TOO_LARGE", max=MAX_POSTINGS)


async def write(reader: Reader) -> AsyncGenerator[bytes, None]:
    with TemporaryDirectory(prefix="kermesse-export-", ignore_cleanup_errors=True) as scratch:
        path = Path(scratch) / "postings.xlsx"
        book = _Book(path)
        try:
            async for rows in table.pages(reader):
                for number, row in enumerate(rows):
                    book.add(row)
                    if number % _ROWS_AT_ONCE == 0:
                        await asyncio.sleep(0)
            await in_daemon_thread(book.finish)
        finally:
            book.release()
        with path.open("rb") as file:
            while part := await asyncio.to_thread(file.read, _PART_BYTES):
                yield part


class _Book:
    def __init__(self, path: Path) -> None:
        options = {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True}
        self._book = Workbook(path, options)
        self._bold = self._book.add_format({"bold": True})
        self._time = self._book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        self._whole = self._book.add_format({"num_format": "0"})
        self._text = self._book.add_format({"num_format": "@"})
        self._begin_sheet()

    def add(self, cells: list[table.Cell]) -> None:
        if self._row == SHEET_ROWS:
            self._begin_sheet()
        sheet, row = self._sheet, self._row
        for column, cell in enumerate(cells):
            if isinstance(cell, datetime):
                sheet.write_datetime(row, column, cell, self._time)
            elif isinstance(cell, int) and abs(cell) < _EXACT_BELOW:
                sheet.write_number(row, column, cell, self._whole)
            elif cell:
                sheet.write_string(row, column, str(cell), self._text)
        self._row += 1

    def finish(self) -> None:
        for sheet in self._book.worksheets():
            sheet.autofilter(0, 0, sheet.dim_rowmax, len(table.COLUMNS) - 1)
        self._book.close()

    def release(self) -> None:
        """An abandoned sheet's open file would keep its space after the folder has gone."""
        for sheet in self._book.worksheets():
            sheet.row_data_fh.close()

    def _begin_sheet(self) -> None:
        number = len(self._book.worksheets()) + 1
        self._sheet: Any = self._book.add_worksheet(
            f"Postings {number}" if number > 1 else "Postings"
        )
        self._sheet.freeze_panes(1, 0)
        for column, (heading, width) in enumerate(table.COLUMNS.items()):
            self._sheet.set_column(column, column, width)
            self._sheet.write_string(0, column, heading, self._bold)
        self._row = 1
