"""The commands that ask for adjustments, and decide them."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kermesse_cli.desk.counter import (
    MAX_NUMBER,
    Amount,
    Counter,
    InCurrency,
    Limit,
    Name,
    Reason,
    at_counter,
    collect,
)
from kermesse_cli.desk.reading import clerk_name, party_name
from kermesse_cli.errors import Failure
from kermesse_cli.terminal.options import DataOption, JsonOption
from kermesse_cli.terminal.printing import moment, print_json, print_table, printable

if TYPE_CHECKING:
    from kermesse.ledger.v1.desk_pb2 import Adjustment

About = Annotated[str, typer.Option(help="What it is about, such as a match id.")]
Number = Annotated[int, typer.Argument(min=1, max=MAX_NUMBER, help="The adjustment's number.")]


def refund(
    name: Name,
    currency: InCurrency,
    amount: Amount,
    reason: Reason,
    reference: About = "",
    data: DataOption = None,
) -> None:
    """Give a player back what he lost. The same command again pays nothing more."""
    _adjust(data, name, currency, amount, "refund", reason, reference)


def credit(
    name: Name,
    currency: InCurrency,
    amount: Amount,
    reason: Reason,
    reference: About = "",
    goodwill: Annotated[bool, typer.Option("--goodwill", help="Call it a gift.")] = False,
    data: DataOption = None,
) -> None:
    """Correct a wallet upwards. The same command again pays nothing more."""
    cause = "goodwill" if goodwill else "correction"
    _adjust(data, name, currency, amount, cause, reason, reference)


def debit(
    name: Name,
    currency: InCurrency,
    amount: Amount,
    reason: Reason,
    reference: About = "",
    data: DataOption = None,
) -> None:
    """Correct a wallet downwards, never into debt. The same command again takes nothing more."""
    _adjust(data, name, currency, -amount, "correction", reason, reference)


def adjustments(
    decided: Annotated[bool, typer.Option("--decided", help="List the others.")] = False,
    account: Annotated[str, typer.Option(help="Only this player's.")] = "",
    limit: Limit = 50,
    as_json: JsonOption = False,
    data: DataOption = None,
) -> None:
    """List the adjustments that wait for a second person, newest first."""
    from kermesse.ledger.v1.desk_pb2 import ListAdjustmentsRequest

    async def ask(counter: Counter) -> "list[Adjustment]":
        account_id = account and (await counter.holder(account)).account_id
        request = ListAdjustmentsRequest(decided=int(decided), account_id=account_id)
        return await collect(counter.desk.ListAdjustments, request, "adjustments", limit)

    found = at_counter(data, ask)
    if as_json:
        print_json(found)
        return
    print_table(
        ("number", "asked (UTC)", "by", "player", "amount", "currency", "state", "decider", "why"),
        [
            (
                str(each.number),
                moment(each.asked_at),
                clerk_name(each.asker),
                party_name(each.party),
                each.amount,
                each.currency,
                each.state,
                clerk_name(each.decider),
                each.reason,
            )
            for each in found
        ],
    )


def approve(number: Number, data: DataOption = None) -> None:
    """Approve and pay an adjustment that a member of staff asked for."""
    from kermesse.ledger.v1.desk_pb2 import ApproveAdjustmentRequest

    request = ApproveAdjustmentRequest(number=number)
    _tell(at_counter(data, lambda counter: counter.desk.ApproveAdjustment(request)))


def decline(number: Number, reason: Reason, data: DataOption = None) -> None:
    """Decline an adjustment that a member of staff asked for."""
    from kermesse.ledger.v1.desk_pb2 import DeclineAdjustmentRequest

    async def ask(counter: Counter) -> None:
        request = DeclineAdjustmentRequest(number=number, reason=reason)
        _tell(await counter.desk.DeclineAdjustment(request))

    at_counter(data, ask)


def withdraw(number: Number, data: DataOption = None) -> None:
    """Withdraw an adjustment that was asked for at the command line."""
    from kermesse.ledger.v1.desk_pb2 import WithdrawAdjustmentRequest

    request = WithdrawAdjustmentRequest(number=number)
    _tell(at_counter(data, lambda counter: counter.desk.WithdrawAdjustment(request)))


def _adjust(
    data: Path | None, name: str, currency: str, amount: int, cause: str, reason: str, about: str
) -> None:
    from kermesse.ledger.v1.desk_pb2 import AdjustRequest
    from kermesse_core.requests import digest_of

    async def ask(counter: Counter) -> None:
        request = AdjustRequest(
            account_id=(await counter.holder(name)).account_id,
            currency=currency,
            amount=amount,
            cause=cause,
            reason=reason,
            reference=about,
        )
        # So that a command which got no answer can be run again.
        request.id = digest_of(request)
        found = await counter.desk.Adjust(request)
        _tell(found)
        if found.state in ("declined", "withdrawn"):
            raise Failure("Nothing was paid. To ask again, give another reason.")

    at_counter(data, ask)


def _tell(found: "Adjustment") -> None:
    what = (
        f"Adjustment {found.number} ({found.amount:+,} {found.currency} for"
        f" {printable(party_name(found.party))}, asked at {moment(found.asked_at)} UTC)"
    )
    if found.state == "refused":
        raise Failure(f"{what} was refused by the books: {found.answer}.")
    states = {
        "waiting": "is above the cap or a second refund, and waits for finance in the console",
        "paying": "is being paid",
        "paid": f"is paid, by entry {found.entry_id}",
    }
    print(f"{what} {states.get(found.state, f'is {found.state}')}.")
