"""Checks an export's request, logs it, and sends its file."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from kermesse.core.v1.files_pb2 import FilePart
from kermesse.core.v1.link_pb2 import Caller
from kermesse.ledger.v1 import reports_pb2 as pb
from kermesse_core.backend import Backend
from kermesse_core.errors import Invalid, Throttled
from kermesse_ledger.desk.parties import Parties
from kermesse_ledger.orders import ESCROW, HOUSE_ACCOUNTS, PLAYER, known_currency
from kermesse_ledger.reports import periods
from kermesse_ledger.reports.exports import csv_file, journal, workbook
from kermesse_ledger.reports.exports.reading import Reader, Selection
from kermesse_ledger.reports.horizon import horizon

MAX_AT_ONCE = 2

_FILES = {
    pb.EXPORT_FORMAT_CSV: ("csv", "text/csv; charset=utf-8"),
    pb.EXPORT_FORMAT_XLSX: (
        "xlsx",
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ),
    pb.EXPORT_FORMAT_JOURNAL: ("journal", "text/plain; charset=utf-8"),
}


class Exporter:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._parties = Parties(backend.peers)
        self._running: list[str] = []

    async def export(
        self, request: pb.ExportPostingsRequest, member: Caller
    ) -> AsyncGenerator[FilePart, None]:
        ending, media_type = _FILES.get(request.format, _FILES[pb.EXPORT_FORMAT_CSV])
        # The scratch space is sized for one workbook.
        if len(self._running) >= MAX_AT_ONCE or (ending == "xlsx" and ending in self._running):
            raise Throttled("TOO_MANY_EXPORTS", retry_after=10)
        self._running.append(ending)
        try:
            reader = Reader(self._backend.db, self._parties, await self._select(request))
            if ending == "xlsx":
                await workbook.require_room(reader)
                writer = workbook.write(reader)
            elif ending == "journal":
                writer = journal.write(reader)
            else:
                writer = csv_file.write(reader, ";" if request.semicolons else ",")
            await self._log(member, reader.selection, ending)
            period = reader.selection.period
            words = ["kermesse-postings", period.first, period.last and f"to-{period.last}"]
            name = "-".join(map(str, filter(None, [*words, request.currency])))
            yield FilePart(name=f"{name}.{ending}", media_type=media_type)
            async with aclosing(writer):
                async for data in writer:
                    if data:
                        yield FilePart(data=data)
        finally:
            self._running.remove(ending)

    async def _select(self, request: pb.ExportPostingsRequest) -> Selection:
        period = periods.period(request.first_day, request.last_day, request.zone)
        account, db = request.account, self._backend.db
        if request.currency:
            known_currency(request.currency)
        if account and account not in HOUSE_ACCOUNTS and not account.startswith((PLAYER, ESCROW)):
            raise Invalid("UNKNOWN_ACCOUNT")
        return Selection(period, account, request.currency, await horizon(db))

    async def _log(self, member: Caller, selection: Selection, ending: str) -> None:
        """Before the first byte, so that a download that is cut short is logged too."""
        period = selection.period
        detail = {
            "format": ending,
            "first_day": period.first,
            "last_day": period.last,
            "zone": period.zone,
            "currency": selection.currency,
        }
        async with self._backend.db.transaction() as tx:
            await self._backend.log_staff(
                tx,
                member,
                "export_postings",
                selection.account.removeprefix(PLAYER),
                **{key: value for key, value in detail.items() if value},
            )
