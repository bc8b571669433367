"""Finance's rpcs."""

from collections.abc import AsyncIterator

from kermesse.core.v1.files_pb2 import FilePart
from kermesse.ledger.v1 import reports_pb2 as pb
from kermesse_core.backend import Backend
from kermesse_core.rpc.context import Context
from kermesse_ledger.desk.parties import Parties
from kermesse_ledger.reports.close import close
from kermesse_ledger.reports.exports.exporter import Exporter
from kermesse_ledger.reports.payments.reconciling import reconcile


class ReportsRpcs:
    def __init__(self, backend: Backend) -> None:
        self._db = backend.db
        self._parties = Parties(backend.peers)
        self._clock = backend.clock
        self._exporter = Exporter(backend)

    async def GetClose(self, request: pb.GetCloseRequest, _: Context) -> pb.Close:
        return await close(self._db, self._parties, request.month, request.zone, self._clock.now())

    async def Reconcile(self, request: pb.ReconcileRequest, _: Context) -> pb.Reconciliation:
        return await reconcile(self._db, self._parties, request)

    def ExportPostings(
        self, request: pb.ExportPostingsRequest, context: Context
    ) -> AsyncIterator[FilePart]:
        return self._exporter.export(request, context.caller)
