"""`kermesse finance close`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from kermesse_cli.desk.counter import Counter
from kermesse_cli.finance.options import Zone
from kermesse_cli.finance.refusals import reporting
from kermesse_cli.terminal.options import DataOption, JsonOption
from kermesse_cli.terminal.printing import print_json, print_table

if TYPE_CHECKING:
    from kermesse.ledger.v1.reports_pb2 import Close

_SECONDS = 30


def close(
    month: Annotated[str, typer.Argument(help="Such as 2026-03. This month if left out.")] = "",
    zone: Zone = "UTC",
    by_day: Annotated[bool, typer.Option("--by-day", help="List each day too.")] = False,
    as_json: JsonOption = False,
    data: DataOption = None,
) -> None:
    """Show a month's opening balances, sources, sinks, closing balances, prizes and debts."""
    from kermesse.ledger.v1.reports_pb2 import GetCloseRequest
    from kermesse.ledger.v1.reports_pb2_grpc import ReportsStub

    async def ask(counter: Counter) -> "Close":
        request = GetCloseRequest(month=month, zone=zone)
        return await ReportsStub(counter.ledger).GetClose(request, timeout=_SECONDS)

    closed = reporting(data, ask)
    if as_json:
        print_json(closed)
    else:
        _show(closed, by_day=by_day)


def _show(closed: "Close", *, by_day: bool) -> None:
    print(f"{closed.month} in {closed.zone}{'' if closed.is_over else ', so far'}")
    books = closed.currencies
    _section(
        ("currency", "opening", "sources", "sinks", "closing", "in wallets", "debt", "staked"),
        [
            (c.currency, c.opening, c.sources, c.sinks, c.closing, c.in_wallets, c.debt, c.staked)
            for c in books
        ],
    )
    for side, way in (("source", "from"), ("sink", "to")):
        _section(
            (side, way, "currency", "amount", "entries"),
            [
                (flow.kind, flow.account, c.currency, flow.amount, flow.entries)
                for c in books
                for flow in getattr(c, f"{side}_flows")
            ],
        )
    _section(
        ("house account", "currency", "opening", "closing"),
        [
            (held.account, c.currency, held.opening, held.closing)
            for c in books
            for held in c.house
            if held.opening or held.closing
        ],
    )
    paid = ", ".join(f"{c.prizes:,} {c.currency}" for c in books if c.prizes)
    print(f"\nPrizes paid: {paid or 'none'}.")
    _section(
        ("contest", "currency", "amount", "winners"),
        [(each.contest, each.currency, each.amount, each.winners) for each in closed.prizes],
    )
    print(f"\nDebts: {closed.debt:,} silver. Debtors: {closed.debtors:,}.")
    _section(
        ("debtor", "account", "owes"),
        [(each.name, each.account_id, each.amount) for each in closed.debts],
    )
    if by_day:
        _section(
            ("day", "currency", "sources", "sinks", "closing"),
            [(d.day, c.currency, d.sources, d.sinks, d.closing) for c in books for d in c.days],
        )


def _section(heads: Sequence[str], rows: Sequence[Sequence[str | int]]) -> None:
    if rows:
        print()
        print_table(heads, rows)
