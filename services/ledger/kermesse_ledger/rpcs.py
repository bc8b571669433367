"""The ledger's rpcs: Books for other services, Wallets for people."""

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core.backend import Backend
from kermesse_core.database import Database, Transaction
from kermesse_core.errors import Invalid, Refused
from kermesse_core.ledger import player
from kermesse_core.requests import digest_of
from kermesse_core.rpc.context import Context
from kermesse_ledger import statements
from kermesse_ledger.decisions import stake_fault
from kermesse_ledger.desk import voids
from kermesse_ledger.desk.office import remark
from kermesse_ledger.desk.parties import Parties
from kermesse_ledger.orders import BURN, MINT, Order, is_text, known_currency, order_of, transfer
from kermesse_ledger.posting import Poster
from kermesse_ledger.ruleset import Ruleset


class BooksRpcs:
    def __init__(self, db: Database, poster: Poster) -> None:
        self._db = db
        self._poster = poster

    async def Post(self, request: pb.PostRequest, context: Context) -> pb.PostResponse:
        orders = [order_of(entry) if is_text(entry.key) else None for entry in request.entries]
        decided = iter(await self._poster.post([order for order in orders if order]))
        no_key = pb.Decision(refusal="INVALID_KEY")
        return pb.PostResponse(decisions=[next(decided) if order else no_key for order in orders])

    async def CheckStake(
        self, request: pb.CheckStakeRequest, context: Context
    ) -> pb.CheckStakeResponse:
        currency = known_currency(request.currency)
        wallet = await statements.wallet(self._db, player(request.account_id))
        balance = getattr(wallet.balances, currency)
        # Free games are open to debtors: that is how a debt gets paid.
        if request.amount and (fault := stake_fault(balance, request.amount)):
            raise Refused(fault, currency=currency, needed=request.amount, balance=balance)
        return pb.CheckStakeResponse()

    async def CheckVoided(
        self, request: pb.CheckVoidedRequest, context: Context
    ) -> pb.CheckVoidedResponse:
        return pb.CheckVoidedResponse(voided=await voids.is_voided(self._db, request.reference))


class WalletsRpcs:
    def __init__(self, backend: Backend, poster: Poster, rules: Ruleset) -> None:
        self._db = backend.db
        self._poster = poster
        self._parties = Parties(backend.peers)
        self._log_staff = backend.log_staff
        self._rules = rules

    async def GetWallet(self, request: pb.GetWalletRequest, context: Context) -> pb.Wallet:
        return await self._wallet(player(context.caller.account_id))

    async def GetStatement(self, request: pb.GetStatementRequest, context: Context) -> pb.Statement:
        return await statements.statement(self._db, player(context.caller.account_id), request)

    async def ExchangeGold(self, request: pb.ExchangeGoldRequest, context: Context) -> pb.Wallet:
        account = player(context.caller.account_id)
        lines = (
            *transfer(account, BURN, "gold", request.gold, "exchange"),
            *transfer(
                MINT, account, "silver", request.gold * self._rules.silver_per_gold, "exchange"
            ),
        )
        # The digest is of the request, so a retry is still a retry after the rate has changed.
        key = f"exchange:{context.caller.account_id}:{request.id}"
        await self._poster.require(Order(key, digest_of(request), "exchange", lines=lines))
        return await self._wallet(account)

    async def TopUp(self, request: pb.TopUpRequest, context: Context) -> pb.Wallet:
        account = player(context.caller.account_id)
        lines = transfer(MINT, account, known_currency(request.currency), request.amount, "top_up")
        key = f"top_up:{context.caller.account_id}:{request.id}"
        await self._poster.require(Order(key, digest_of(request), "top_up", lines=lines))
        return await self._wallet(account)

    async def Grant(self, request: pb.GrantRequest, context: Context) -> pb.GrantResponse:
        account = player(request.account_id)
        lines = transfer(MINT, account, known_currency(request.currency), request.amount, "grant")
        # A payment id pasted with a stray space is the same payment.
        request.reference = request.reference.strip()
        if not request.reference:
            raise Invalid("FIELD_REQUIRED", field="reference")
        await self._parties.payee(context.caller, request.account_id)
        key = f"grant:{request.reference}"

        async def record(tx: Transaction) -> None:
            await remark(tx, key, context.caller, "")
            await self._log_staff(
                tx,
                context.caller,
                "grant",
                request.account_id,
                currency=request.currency,
                amount=request.amount,
                reference=request.reference,
            )

        order = Order(
            key,
            digest_of(request),
            "grant",
            request.reference,
            lines,
            author=context.caller.account_id,
            on_posting=record,
        )
        await self._poster.require(order, if_reused="REFERENCE_USED")
        return pb.GrantResponse()

    async def _wallet(self, account: str) -> pb.Wallet:
        wallet = await statements.wallet(self._db, account)
        wallet.silver_per_gold = self._rules.silver_per_gold
        return wallet
