"""The commands that grant money, or undo an entry."""

from typing import Annotated

import typer

from kermesse_cli.desk.counter import (
    Amount,
    Counter,
    EntryName,
    InCurrency,
    Name,
    Reason,
    at_counter,
)
from kermesse_cli.desk.reading import print_balances, print_entry
from kermesse_cli.errors import Failure
from kermesse_cli.terminal.options import DataOption


def grant(
    name: Name,
    currency: InCurrency,
    amount: Amount,
    reference: Annotated[
        str, typer.Option(help="An outside reference, such as a payment id. It pays only once.")
    ],
    data: DataOption = None,
) -> None:
    """Give a player money from the mint. Repeating a grant changes nothing."""
    from kermesse.ledger.v1.ledger_pb2 import GrantRequest
    from kermesse.ledger.v1.ledger_pb2_grpc import WalletsStub

    async def ask(counter: Counter) -> None:
        owner = await counter.holder(name)
        request = GrantRequest(
            account_id=owner.account_id, currency=currency, amount=amount, reference=reference
        )
        await WalletsStub(counter.ledger).Grant(request)
        await print_balances(counter, owner.account_id, owner.name)

    at_counter(data, ask)


def reverse(name: EntryName, reason: Reason, data: DataOption = None) -> None:
    """Undo an entry with a new one that names it. An entry can be undone once."""
    from kermesse.ledger.v1.desk_pb2 import ReverseEntryRequest
    from kermesse_core.ids import new_id

    async def ask(counter: Counter) -> None:
        entry_id = (await counter.entry(name)).entry_id
        # A fresh id, so that a reversal refused today can be tried again tomorrow.
        request = ReverseEntryRequest(entry_id=entry_id, id=new_id(), reason=reason)
        print_entry(await counter.desk.ReverseEntry(request))

    at_counter(data, ask)


def chargeback(
    reference: Annotated[str, typer.Argument(help="The grant's reference: the payment's id.")],
    reason: Reason,
    data: DataOption = None,
) -> None:
    """Take back a grant of gold. What has been spent is taken in silver, into debt if need be."""
    from kermesse.ledger.v1.desk_pb2 import ChargeBackRequest
    from kermesse_core.errors import NotFound
    from kermesse_core.ids import new_id

    async def ask(counter: Counter) -> None:
        try:
            entry_id = (await counter.entry(f"grant:{reference.strip()}")).entry_id
        except NotFound:
            raise Failure(f"No grant has the reference {reference!r}.") from None
        request = ChargeBackRequest(entry_id=entry_id, id=new_id(), reason=reason)
        print_entry(await counter.desk.ChargeBack(request))

    at_counter(data, ask)
