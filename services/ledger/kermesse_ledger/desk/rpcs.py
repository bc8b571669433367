from collections.abc import Mapping
from functools import partial

from kermesse.ledger.v1 import desk_pb2 as pb
from kermesse.ledger.v1.ledger_pb2 import GetStatementRequest, Statement
from kermesse_core import texts
from kermesse_core.backend import Backend
from kermesse_core.bus import Bus
from kermesse_core.rpc.context import Context
from kermesse_ledger import statements
from kermesse_ledger.desk import adjustments, entries, escrows, search, voids
from kermesse_ledger.desk.office import Office
from kermesse_ledger.desk.parties import Parties, account_of
from kermesse_ledger.posting import Poster
from kermesse_ledger.ruleset import Ruleset


class DeskRpcs:
    def __init__(
        self, backend: Backend, bus: Bus, poster: Poster, rules: Ruleset, games: Mapping[str, str]
    ) -> None:
        office = self._office = Office(backend, bus, poster, Parties(backend.peers), rules, games)
        backend.sagas.define(adjustments.KIND, adjustments.Plan, partial(adjustments.pay, office))
        backend.sagas.define(voids.KIND, voids.Plan, partial(voids.drive, office))

    async def GetAccountStatement(
        self, request: pb.GetAccountStatementRequest, _: Context
    ) -> Statement:
        wanted = GetStatementRequest(
            currency=request.currency,
            reference=request.reference,
            page_size=request.page_size,
            page_token=request.page_token,
        )
        return await statements.statement(self._office.db, account_of(request.account), wanted)

    async def GetBalances(
        self, request: pb.GetBalancesRequest, _: Context
    ) -> pb.GetBalancesResponse:
        db, account = self._office.db, account_of(request.account)
        if request.at:
            balances = await statements.balances_at(db, account, request.at)
            return pb.GetBalancesResponse(balances=balances)
        wallet = await statements.wallet(db, account)
        return pb.GetBalancesResponse(balances=wallet.balances, staked=wallet.staked)

    async def SearchPostings(
        self, request: pb.SearchPostingsRequest, _: Context
    ) -> pb.SearchPostingsResponse:
        return await search.search(self._office, request)

    async def GetEntry(self, request: pb.GetEntryRequest, _: Context) -> pb.PostedEntry:
        return await entries.read(self._office, request.entry_id)

    async def LookUpEntry(self, request: pb.LookUpEntryRequest, _: Context) -> pb.PostedEntry:
        return await entries.read(self._office, await entries.id_of(self._office, request.key))

    async def ReverseEntry(
        self, request: pb.ReverseEntryRequest, context: Context
    ) -> pb.PostedEntry:
        return await entries.undo(self._office, context.caller, request)

    async def ChargeBack(self, request: pb.ChargeBackRequest, context: Context) -> pb.PostedEntry:
        return await entries.undo(self._office, context.caller, request)

    async def Adjust(self, request: pb.AdjustRequest, context: Context) -> pb.Adjustment:
        return await adjustments.ask(self._office, request, context)

    async def GetAllowance(self, request: pb.GetAllowanceRequest, context: Context) -> pb.Allowance:
        return await adjustments.allowance(self._office, context.caller, request.account_id)

    async def ListAdjustments(
        self, request: pb.ListAdjustmentsRequest, _: Context
    ) -> pb.ListAdjustmentsResponse:
        return await adjustments.page(self._office, request)

    async def ApproveAdjustment(
        self, request: pb.ApproveAdjustmentRequest, context: Context
    ) -> pb.Adjustment:
        return await adjustments.decide(self._office, request.number, "approve", context)

    async def DeclineAdjustment(
        self, request: pb.DeclineAdjustmentRequest, context: Context
    ) -> pb.Adjustment:
        answer = texts.tidy(request.reason, "reason", lines=True)
        return await adjustments.decide(self._office, request.number, "decline", context, answer)

    async def WithdrawAdjustment(
        self, request: pb.WithdrawAdjustmentRequest, context: Context
    ) -> pb.Adjustment:
        return await adjustments.decide(self._office, request.number, "withdraw", context)

    async def ListEscrows(
        self, request: pb.ListEscrowsRequest, _: Context
    ) -> pb.ListEscrowsResponse:
        return await escrows.page(self._office, request)

    async def VoidMatch(
        self, request: pb.VoidMatchRequest, context: Context
    ) -> pb.VoidMatchResponse:
        return await voids.void(self._office, request, context)
