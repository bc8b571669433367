"""An entry that someone asks for, and the flaws that show without looking at the books."""

from collections.abc import Awaitable, Callable

from msgspec import Struct

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core.database import Transaction
from kermesse_core.errors import Invalid
from kermesse_core.requests import digest_of

CURRENCIES = ("silver", "gold", "credits")
PLAYER, ESCROW, HOUSE = "player:", "escrow:", "house:"
MINT, BURN = "house:mint", "house:burn"
HOUSE_ACCOUNTS = frozenset({MINT, BURN, "house:shop", "house:prizes"})
CHARGEBACK = "chargeback"
# Those that the services post, and that a search therefore takes.
KINDS = (
    *("stake", "settlement", "refund", "reward", "transfer"),
    *("welcome", "purchase", "prize", "exchange", "top_up"),
    *("grant", "adjustment", "reversal", CHARGEBACK),
)

MAX_TEXT = 300
MAX_POSTINGS = 500
MAX_AMOUNT = 10**12

STAKE, SETTLE, REFUND = pb.ESCROW_ACTION_STAKE, pb.ESCROW_ACTION_SETTLE, pb.ESCROW_ACTION_REFUND
CLOSINGS = (SETTLE, REFUND)


class Line(Struct, frozen=True, gc=False):
    account: str
    currency: str
    amount: int
    reason: str
    allow_debt: bool = False


class Quota(Struct, frozen=True):
    name: str
    limit: int
    waived_below: int | None


class Order(Struct, frozen=True):
    key: str
    digest: str
    kind: str
    reference: str = ""
    lines: tuple[Line, ...] = ()
    action: int = pb.ESCROW_ACTION_UNSPECIFIED
    quota: Quota | None = None
    reverses: str = ""
    # Makes the reversal of a grant a chargeback: gold that is gone is taken in silver at this rate.
    silver_per_gold: int = 0
    author: str = ""
    # Runs in the transaction that posts it, and so never for a repeat or a refusal.
    on_posting: Callable[[Transaction], Awaitable[None]] | None = None
    # Why it must be refused whatever the books hold. Nothing else of such an order is kept.
    flaw: str = ""

    @property
    def escrow(self) -> str:
        return ESCROW + self.reference


def is_text(text: str) -> bool:
    return 0 < len(text) <= MAX_TEXT and "\0" not in text


def known_currency(currency: str) -> str:
    if currency not in CURRENCIES:
        raise Invalid("UNKNOWN_CURRENCY", currencies=list(CURRENCIES))
    return currency


def transfer(payer: str, payee: str, currency: str, amount: int, reason: str) -> tuple[Line, ...]:
    return Line(payer, currency, -amount, reason), Line(payee, currency, amount, reason)


def order_of(entry: pb.Entry) -> Order:
    """Another service's entry. Its key must be text."""
    lines = [Line(p.account, p.currency, p.amount, p.reason, p.allow_debt) for p in entry.postings]
    order = Order(
        entry.key,
        digest_of(entry),
        entry.kind,
        entry.reference,
        tuple([line for line in lines if line.amount]),
        entry.escrow,
        _quota(entry.quota) if entry.HasField("quota") else None,
        entry.reverses,
    )
    if flaw := _flaw_of_form(order, len(lines)) or _flaw_of_lines(order):
        return Order(order.key, order.digest, kind="", flaw=flaw)
    return order


def _quota(quota: pb.Quota) -> Quota:
    waived_below = quota.waived_below if quota.HasField("waived_below") else None
    return Quota(quota.name, quota.limit, waived_below)


def _flaw_of_form(order: Order, postings: int) -> str:
    if not is_text(order.kind):
        return "INVALID_KIND"
    if (order.reference or order.action) and not is_text(order.reference):
        return "INVALID_REFERENCE"
    if order.quota and (not is_text(order.quota.name) or order.quota.limit < 0):
        return "INVALID_QUOTA"
    if postings > MAX_POSTINGS:
        return "TOO_MANY_POSTINGS"
    if order.reverses:
        valid = is_text(order.reverses) and not postings and not order.action
        return "" if valid else "INVALID_REVERSAL"
    if order.action in CLOSINGS:
        valid = order.key == f"close:{order.reference}" and not order.quota
        return "" if valid and not (order.action == REFUND and postings) else "INVALID_CLOSING"
    if order.action and order.action != STAKE:
        return "UNKNOWN_ESCROW_ACTION"
    return "" if postings else "NO_POSTINGS"


def _flaw_of_lines(order: Order) -> str:
    escrow = order.escrow if order.action else None
    sums = dict.fromkeys(CURRENCIES, 0)
    house_gold = 0
    for line in order.lines:
        account, amount = line.account, line.amount
        if line.currency not in sums:
            return "UNKNOWN_CURRENCY"
        if account in HOUSE_ACCOUNTS:
            house_gold += amount if line.currency == "gold" else 0
        elif account != escrow and not _is_player(account):
            return "WRONG_ESCROW" if account.startswith(ESCROW) else "UNKNOWN_ACCOUNT"
        if abs(amount) > MAX_AMOUNT:
            return "AMOUNT_TOO_LARGE"
        if not is_text(line.reason):
            return "INVALID_REASON"
        if line.allow_debt and (line.currency != "silver" or order.action == STAKE):
            return "DEBT_NOT_ALLOWED"
        if order.action == STAKE and (amount > 0) != (account == escrow):
            return "INVALID_STAKE"
        sums[line.currency] += amount
    if any(sums.values()):
        return "UNBALANCED"
    return "GOLD_NEEDS_GRANT" if house_gold < 0 else ""


def _is_player(account: str) -> bool:
    return account.startswith(PLAYER) and account != PLAYER and is_text(account)
