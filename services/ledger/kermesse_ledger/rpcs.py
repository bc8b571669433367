"""The ledger's rpcs: Books for other services, Wallets for people."""

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse.social.v1.profiles_pb2 import GetProfileRequest
from kermesse.social.v1.profiles_pb2_grpc import ProfilesStub
from kermesse_core.backend import Backend
from kermesse_core.database import Database
from kermesse_core.errors import Invalid, Refused
from kermesse_core.ledger import player
from kermesse_core.requests import digest_of
from kermesse_core.rpc.context import Context
from kermesse_ledger import statements
from kermesse_ledger.decisions import stake_fault
from kermesse_ledger.orders import BURN, CURRENCIES, MINT, Line, Order, is_text, order_of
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
        currency = _known(request.currency)
        wallet = await statements.wallet(self._db, player(request.account_id))
        balance = getattr(wallet.balances, currency)
        # Free games are open to debtors: that is how a debt gets paid.
        if request.amount and (fault := stake_fault(balance, request.amount)):
            raise Refused(fault, currency=currency, needed=request.amount, balance=balance)
        return pb.CheckStakeResponse()


class WalletsRpcs:
    def __init__(self, backend: Backend, poster: Poster, rules: Ruleset) -> None:
        self._db = backend.db
        self._poster = poster
        self._peers = backend.peers
        self._log_staff = backend.log_staff
        self._rules = rules

    async def GetWallet(self, request: pb.GetWalletRequest, context: Context) -> pb.Wallet:
        return await self._wallet(player(context.caller.account_id))

    async def GetStatement(self, request: pb.GetStatementRequest, context: Context) -> pb.Statement:
        if request.currency:
            _known(request.currency)
        return await statements.statement(self._db, player(context.caller.account_id), request)

    async def ExchangeGold(self, request: pb.ExchangeGoldRequest, context: Context) -> pb.Wallet:
        account = player(context.caller.account_id)
        lines = (
            *_transfer(account, BURN, "gold", request.gold, "exchange"),
            *_transfer(
                MINT, account, "silver", request.gold * self._rules.silver_per_gold, "exchange"
            ),
        )
        # The digest is of the request, so a retry is still a retry after the rate has changed.
        key = f"exchange:{context.caller.account_id}:{request.id}"
        await self._post(Order(key, digest_of(request), "exchange", lines=lines))
        return await self._wallet(account)

    async def TopUp(self, request: pb.TopUpRequest, context: Context) -> pb.Wallet:
        account = player(context.caller.account_id)
        lines = _transfer(MINT, account, _known(request.currency), request.amount, "top_up")
        key = f"top_up:{context.caller.account_id}:{request.id}"
        await self._post(Order(key, digest_of(request), "top_up", lines=lines))
        return await self._wallet(account)

    async def Grant(self, request: pb.GrantRequest, context: Context) -> pb.GrantResponse:
        account = player(request.account_id)
        lines = _transfer(MINT, account, _known(request.currency), request.amount, "grant")
        # A payment id pasted with a stray space is the same payment.
        request.reference = request.reference.strip()
        if not request.reference:
            raise Invalid("FIELD_REQUIRED", field="reference")
        social = ProfilesStub(self._peers.channel("social", context.caller))
        await social.GetProfile(GetProfileRequest(account_id=request.account_id))
        order = Order(
            f"grant:{request.reference}",
            digest_of(request),
            "grant",
            request.reference,
            lines,
            author=context.caller.account_id,
            on_posting=lambda tx: self._log_staff(
                tx,
                context.caller,
                "grant",
                request.account_id,
                currency=request.currency,
                amount=request.amount,
                reference=request.reference,
            ),
        )
        await self._post(order, if_reused="REFERENCE_USED")
        return pb.GrantResponse()

    async def _post(self, order: Order, if_reused: str = "REQUEST_ID_REUSED") -> None:
        (decision,) = await self._poster.post([order])
        if decision.refusal == "KEY_REUSED":
            raise Refused(if_reused)
        for short in decision.shortfalls:
            raise Refused(
                short.reason, currency=short.currency, needed=short.needed, balance=short.balance
            )
        if decision.refusal:
            raise Refused(decision.refusal)

    async def _wallet(self, account: str) -> pb.Wallet:
        wallet = await statements.wallet(self._db, account)
        wallet.silver_per_gold = self._rules.silver_per_gold
        return wallet


def _known(currency: str) -> str:
    if currency not in CURRENCIES:
        raise Invalid("UNKNOWN_CURRENCY", currencies=list(CURRENCIES))
    return currency


def _transfer(payer: str, payee: str, currency: str, amount: int, reason: str) -> tuple[Line, ...]:
    return Line(payer, currency, -amount, reason), Line(payee, currency, amount, reason)
