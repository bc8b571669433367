"""Whether one entry may be posted. Nothing here changes the books."""

from collections.abc import Sequence

from msgspec import Struct

from kermesse_ledger.books import Books
from kermesse_ledger.orders import (
    CHARGEBACK,
    CLOSINGS,
    CURRENCIES,
    HOUSE_ACCOUNTS,
    MINT,
    PLAYER,
    REFUND,
    STAKE,
    Line,
    Order,
    Quota,
    transfer,
)
from kermesse_ledger.rows import Original, Shortfall

MAX_BALANCE = 10**15
# An escrow must be able to close on a full wallet. JSON still carries this exactly.
MAX_BALANCE_ON_CLOSING = 9 * 10**15
MAX_HOUSE_BALANCE = 10**18


class Refusal(Struct, frozen=True):
    reason: str
    shortfalls: Sequence[Shortfall] = ()


def decide(order: Order, books: Books) -> Sequence[Line] | Refusal:
    """The lines to post, or why not."""
    lines = _lines_of(order, books)
    if isinstance(lines, Refusal):
        return lines
    if order.quota and _is_used_up(order.quota, lines, books):
        return Refusal("QUOTA_REACHED")
    return _judge_balances(order, lines, books) or lines


def stake_fault(balance: int, needed: int) -> str:
    if balance < 0:
        return "IN_DEBT"
    return "INSUFFICIENT_FUNDS" if balance < needed else ""


def _lines_of(order: Order, books: Books) -> Sequence[Line] | Refusal:
    if order.flaw:
        return Refusal(order.flaw)
    if order.reverses:
        return _reversal(order, books)
    if not order.action:
        return order.lines
    if books.accounts[order.escrow].closed:
        return Refusal("ESCROW_CLOSED")
    if order.action == REFUND:
        return _refund(order.escrow, books)
    if order.action in CLOSINGS and not _empties(order.escrow, order.lines, books):
        return Refusal("ESCROW_NOT_EMPTIED")
    return order.lines


def _reversal(order: Order, books: Books) -> Sequence[Line] | Refusal:
    original = books.originals.get(order.reverses)
    if original is None:
        return Refusal("ENTRY_NOT_FOUND")
    if original.reversed:
        return Refusal("ALREADY_REVERSED")
    if order.silver_per_gold:
        return _chargeback(original, order.silver_per_gold, books)
    # A payment's dispute can be won, so a chargeback can be undone.
    if original.entry.reverses and original.entry.kind != CHARGEBACK:
        return Refusal("NOT_REVERSIBLE")
    if original.entry.closes or any(books.accounts[p.account].closed for p in original.postings):
        return Refusal("ESCROW_CLOSED")
    return [Line(p.account, p.currency, -p.amount, "reversal") for p in reversed(original.postings)]


def _chargeback(grant: Original, silver_per_gold: int, books: Books) -> Sequence[Line] | Refusal:
    paid = grant.postings[-1]
    if grant.entry.kind != "grant" or paid.currency != "gold":
        return Refusal("NOT_A_GOLD_GRANT")
    gold = min(paid.amount, books.accounts[paid.account].gold)
    silver = (paid.amount - gold) * silver_per_gold
    lines = (
        *transfer(paid.account, MINT, "gold", gold, CHARGEBACK),
        Line(paid.account, "silver", -silver, "chargeback_spent", allow_debt=True),
        Line(MINT, "silver", silver, "chargeback_spent"),
    )
    return [line for line in lines if line.amount]


def _refund(escrow: str, books: Books) -> list[Line]:
    held = books.accounts[escrow]
    stakes = sorted(books.stakes[escrow].items())
    return [
        *(Line(escrow, c, -held.balance(c), "refund") for c in CURRENCIES if held.balance(c)),
        *(Line(account, currency, amount, "refund") for (account, currency), amount in stakes),
    ]


def _empties(escrow: str, lines: Sequence[Line], books: Books) -> bool:
    left = {currency: books.accounts[escrow].balance(currency) for currency in CURRENCIES}
    for line in lines:
        if line.account == escrow:
            left[line.currency] += line.amount
    return not any(left.values())


def _is_used_up(quota: Quota, lines: Sequence[Line], books: Books) -> bool:
    if books.quotas[quota.name].used < quota.limit:
        return False
    return quota.waived_below is None or not any(
        books.accounts[line.account].balance(line.currency) < quota.waived_below
        for line in lines
        if line.amount > 0 and line.account.startswith(PLAYER)
    )


def _judge_balances(order: Order, lines: Sequence[Line], books: Books) -> Refusal | None:
    """Each account is judged by its net, so a charge can be met by a receipt beside it."""
    nets: dict[tuple[str, str], int] = {}
    on_credit: dict[tuple[str, str], int] = {}
    for line in lines:
        purse = line.account, line.currency
        nets[purse] = nets.get(purse, 0) + line.amount
        if line.allow_debt and line.amount < 0:
            on_credit[purse] = on_credit.get(purse, 0) - line.amount

    shortfalls = []
    limit = MAX_BALANCE_ON_CLOSING if order.action in CLOSINGS else MAX_BALANCE
    for purse, net in nets.items():
        name, currency = purse
        balance = books.accounts[name].balance(currency)
        bound = MAX_HOUSE_BALANCE if name in HOUSE_ACCOUNTS else limit
        if abs(balance + net) > max(bound, abs(balance)):
            return Refusal("BALANCE_LIMIT")
        if net < 0 and name.startswith(PLAYER):
            needed = -net - on_credit.get(purse, 0)
            if fault := _fault(order, books, purse, balance, needed):
                account_id = name.removeprefix(PLAYER)
                shortfalls.append(Shortfall(account_id, fault, currency, needed, balance))
    return Refusal(shortfalls[0].reason, shortfalls) if shortfalls else None


def _fault(order: Order, books: Books, purse: tuple[str, str], balance: int, needed: int) -> str:
    name, currency = purse
    if order.action != STAKE:
        return "INSUFFICIENT_FUNDS" if needed > max(balance, 0) else ""
    if currency == "silver" and name in books.silver_staked:
        return "ALREADY_STAKED"
    return stake_fault(balance, needed)
