"""The commands that change nothing."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from kermesse_cli.desk.counter import (
    MAX_NUMBER,
    Counter,
    Currency,
    EntryName,
    Limit,
    Name,
    at_counter,
    collect,
    instant,
    instant_after,
)
from kermesse_cli.errors import Failure
from kermesse_cli.terminal.options import DataOption, JsonOption
from kermesse_cli.terminal.printing import moment, print_json, print_table, printable

if TYPE_CHECKING:
    from kermesse.ledger.v1.desk_pb2 import Clerk, Party, PostedEntry, PostedLine
    from kermesse.ledger.v1.ledger_pb2 import StatementLine

Account = Annotated[
    str, typer.Argument(help="A player's name, old name or id, or such as house:mint.")
]
OnlyCurrency = Annotated[Currency | None, typer.Option(help="Only this currency.")]
OnlyReference = Annotated[str, typer.Option(help="Only this match or payment id.")]

_HEADS = ("time (UTC)", "entry", "kind", "reason", "currency", "amount", "balance", "reference")


def find(name: Name, as_json: JsonOption = False, data: DataOption = None) -> None:
    """List the players who have this name, or had it among their last five."""
    holders = at_counter(data, lambda counter: counter.holders(name))
    if as_json:
        print_json(holders)
        return
    rows = [(h.account_id, h.name or "(deleted)", ", ".join(h.former_names)) for h in holders]
    print_table(("id", "name", "former names"), rows)


def statement(
    name: Account,
    currency: OnlyCurrency = None,
    reference: OnlyReference = "",
    limit: Limit = 50,
    as_json: JsonOption = False,
    data: DataOption = None,
) -> None:
    """Show an account's balances and postings, newest first."""
    from kermesse.ledger.v1.desk_pb2 import GetAccountStatementRequest

    async def ask(counter: Counter) -> None:
        account, shown = await counter.account(name)
        request = GetAccountStatementRequest(
            account=account, currency=currency or "", reference=reference
        )
        lines = await collect(counter.desk.GetAccountStatement, request, "lines", limit)
        if as_json:
            print_json(lines)
            return
        await print_balances(counter, account, shown)
        print_table(_HEADS, [_row(line) for line in lines])

    at_counter(data, ask)


def balance(
    name: Account,
    at: Annotated[str, typer.Option(help="Such as '2026-03-01 18:30', in UTC by default.")] = "",
    as_json: JsonOption = False,
    data: DataOption = None,
) -> None:
    """Show an account's balances, now or at a past moment."""
    from kermesse.ledger.v1.desk_pb2 import GetBalancesRequest

    when = instant(at, "--at")

    async def ask(counter: Counter) -> None:
        account, shown = await counter.account(name)
        if as_json:
            print_json(await counter.desk.GetBalances(GetBalancesRequest(account=account, at=when)))
        else:
            await print_balances(counter, account, shown, when)

    at_counter(data, ask)


def search(
    account: Annotated[str, typer.Option(help="A player, or such as house:mint.")] = "",
    kind: Annotated[str, typer.Option(help="Such as grant, settlement or adjustment.")] = "",
    reference: OnlyReference = "",
    currency: OnlyCurrency = None,
    amount: Annotated[
        str, typer.Option(help="Paid or received: 300, or a range such as 100..500 or 1000..")
    ] = "",
    first: Annotated[
        str, typer.Option("--from", help="The first day or moment, in UTC by default.")
    ] = "",
    last: Annotated[str, typer.Option("--to", help="The last day or moment, included.")] = "",
    limit: Limit = 50,
    as_json: JsonOption = False,
    data: DataOption = None,
) -> None:
    """Search the postings, newest first."""
    from kermesse.ledger.v1.desk_pb2 import SearchPostingsRequest

    least, most = _amounts(amount)
    times = instant(first, "--from"), instant_after(last, "--to")

    async def ask(counter: Counter) -> "list[PostedLine]":
        request = SearchPostingsRequest(
            account=account and (await counter.account(account))[0],
            kind=kind,
            reference=reference,
            currency=currency or "",
            min_amount=least,
            max_amount=most,
            since=times[0],
            before=times[1],
        )
        return await collect(counter.desk.SearchPostings, request, "lines", limit)

    lines = at_counter(data, ask)
    if as_json:
        print_json(lines)
        return
    print_table(("account", *_HEADS), [(party_name(line.party), *_row(line)) for line in lines])


def entry(name: EntryName, as_json: JsonOption = False, data: DataOption = None) -> None:
    """Show an entry, with all its postings and their reasons."""
    (print_json if as_json else print_entry)(at_counter(data, lambda counter: counter.entry(name)))


def escrows(
    account: Annotated[str, typer.Option(help="Only those with this player's stake.")] = "",
    limit: Limit = 50,
    as_json: JsonOption = False,
    data: DataOption = None,
) -> None:
    """List the open escrows, oldest first."""
    from kermesse.ledger.v1.desk_pb2 import ListEscrowsRequest

    async def ask(counter: Counter) -> None:
        request = ListEscrowsRequest(
            account_id=account and (await counter.holder(account)).account_id
        )
        found = await collect(counter.desk.ListEscrows, request, "escrows", limit)
        if as_json:
            print_json(found)
            return
        now = (await counter.desk.ListEscrows(ListEscrowsRequest(page_size=1))).now
        rows = [
            (
                each.reference,
                moment(each.opened_at),
                str(timedelta(seconds=max(0, now - each.opened_at) // 1000)),
                ", ".join(f"{party_name(s.party)} {s.amount:,} {s.currency}" for s in each.stakes),
                each.refusal,
            )
            for each in found
        ]
        print_table(("match", "opened (UTC)", "age", "stakes", "settlement refused"), rows)

    at_counter(data, ask)


async def print_balances(counter: Counter, account: str, name: str, at: int = 0) -> None:
    from kermesse.ledger.v1.desk_pb2 import GetBalancesRequest

    wallet = await counter.desk.GetBalances(GetBalancesRequest(account=account, at=at))
    held = [f"{getattr(wallet.balances, currency):,} {currency}" for currency in Currency]
    staked = [f"{n:,} {c} staked" for c in Currency if (n := getattr(wallet.staked, c))]
    amounts = ", ".join(held + staked)
    print(f"{name} had {amounts} at {moment(at)} UTC." if at else f"{name} has {amounts}.")


def print_entry(found: "PostedEntry") -> None:
    print(f"Entry {found.entry_id}: {printable(found.kind)}, at {moment(found.at)} UTC")
    facts = {
        "Reference": found.reference,
        "By": clerk_name(found.author),
        "Approved by": clerk_name(found.approver),
        "Reason": found.remark,
        "Undoes entry": found.reverses,
        "Undone by entry": found.reversed_by,
    }
    for label, fact in facts.items():
        if fact:
            print(f"{label}: {printable(str(fact))}")
    print_table(
        ("account", "reason", "currency", "amount", "balance"),
        [(party_name(p.party), p.reason, p.currency, p.amount, p.balance) for p in found.lines],
    )


def party_name(party: "Party") -> str:
    return party.name or party.account_id or party.account


def clerk_name(clerk: "Clerk") -> str:
    return clerk.name or clerk.account_id


def _row(line: "StatementLine | PostedLine") -> Sequence[str | int]:
    return (
        moment(line.at),
        str(line.entry_id),
        line.kind,
        line.reason,
        line.currency,
        line.amount,
        line.balance,
        line.reference,
    )


def _amounts(typed: str) -> tuple[int, int]:
    """0 for no bound."""
    least, is_range, most = typed.partition("..")
    try:
        bounds = [abs(int(end)) if end else None for end in (least, most if is_range else least)]
        if bounds[1] == 0 or max(bound or 0 for bound in bounds) > MAX_NUMBER:
            raise ValueError
    except ValueError:
        raise Failure(
            f"--amount takes a whole number above 0, or a range such as 100..500, not {typed!r}."
        ) from None
    return bounds[0] or 0, bounds[1] or 0
