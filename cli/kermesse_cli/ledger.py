"""`kermesse ledger`."""

from collections.abc import Sequence
from datetime import UTC, datetime
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Annotated

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.operators import DataOption, call, note, settings_of

if TYPE_CHECKING:
    from kermesse.ledger.v1.ledger_pb2 import StatementLine, Wallet
    from kermesse.social.v1.profiles_pb2 import Person
    from kermesse_core.rpc.client import Peers

app = typer.Typer(help="Check the books, and look after players' money.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="The account's name.")]
PAGE_SIZE = 200


class Currency(StrEnum):
    SILVER = auto()
    GOLD = auto()
    CREDITS = auto()


@app.command()
def verify(data: DataOption = None) -> None:
    """Recompute the books from their postings. Exits 1 if anything is wrong."""
    import psycopg

    from kermesse_core.settings import SettingError
    from kermesse_ledger.audit import audit

    try:
        report = audit(settings_of("ledger", data).required("database_url"))
    except SettingError as error:
        raise Failure(f"{error}. Give --data DIR, or set it to the ledger's database.") from None
    except psycopg.ProgrammingError:
        # Its message may quote the URL, password and all.
        raise Failure("KERMESSE_DATABASE_URL does not lead to the ledger's tables.") from None
    except psycopg.OperationalError as error:
        raise Failure(f"The books could not be read: {error}") from None

    if report.faults:
        print("The books do not hold:")
        for fault in report.faults:
            print(f"  {_printable(fault)}")
        raise typer.Exit(1)
    print(f"The books hold: {report.posted:,} entries posted, {report.refused:,} refused.")
    _print_table(
        ("currency", "minted", "in wallets", "debt", "staked", "burned", "shop and prizes"),
        [
            (currency, s.minted, s.in_wallets, s.debt, s.staked, s.burned, s.house)
            for currency, s in report.supply.items()
        ],
    )


@app.command()
def statement(
    name: Name,
    currency: Annotated[Currency | None, typer.Option(help="Only this currency.")] = None,
    reference: Annotated[str, typer.Option(help="Only this match or payment id.")] = "",
    limit: Annotated[int, typer.Option(min=1, max=100_000, help="How many postings.")] = 50,
    data: DataOption = None,
) -> None:
    """Show a player's balances and postings, newest first."""
    from kermesse.core.v1.link_pb2 import Caller
    from kermesse.core.v1.options_pb2 import ROLE_PLAYER
    from kermesse.ledger.v1 import ledger_pb2 as pb
    from kermesse.ledger.v1.ledger_pb2_grpc import WalletsStub

    async def ask(peers: "Peers") -> None:
        owner = await _find(peers, name)
        as_owner = Caller(account_id=owner.account_id, roles=[ROLE_PLAYER])
        wallets = WalletsStub(peers.channel("ledger", as_owner))
        _print_wallet(owner, await wallets.GetWallet(pb.GetWalletRequest()))

        request = pb.GetStatementRequest(currency=currency or "", reference=reference)
        lines: list[StatementLine] = []
        while len(lines) < limit:
            request.page_size = min(PAGE_SIZE, limit - len(lines))
            page = await wallets.GetStatement(request)
            lines += page.lines
            request.page_token = page.next_page_token
            if not request.page_token:
                break
        _print_table(
            ("time (UTC)", "entry", "kind", "reason", "currency", "amount", "balance", "reference"),
            [_statement_row(line) for line in lines],
        )
        if request.page_token:
            print("There are older postings: raise --limit to see them.")

    call("ledger", data, ask)


@app.command()
def grant(
    name: Name,
    currency: Currency,
    amount: Annotated[int, typer.Argument(min=1, max=1_000_000_000)],
    reference: Annotated[
        str, typer.Option(help="An outside reference, such as a payment id. It pays only once.")
    ],
    data: DataOption = None,
) -> None:
    """Give a player money from the mint. Repeating a grant changes nothing."""
    from kermesse.core.v1.link_pb2 import Caller
    from kermesse.core.v1.options_pb2 import ROLE_FINANCE, ROLE_PLAYER
    from kermesse.ledger.v1.ledger_pb2 import GetWalletRequest, GrantRequest
    from kermesse.ledger.v1.ledger_pb2_grpc import WalletsStub
    from kermesse_core.errors import Refused

    async def ask(peers: "Peers") -> None:
        owner = await _find(peers, name)
        operator = Caller(account_id="operator", roles=[ROLE_PLAYER, ROLE_FINANCE])
        request = GrantRequest(
            account_id=owner.account_id, currency=currency, amount=amount, reference=reference
        )
        try:
            await WalletsStub(peers.channel("ledger", operator)).Grant(request)
        except Refused as refusal:
            if refusal.reason == "REFERENCE_USED":
                raise Failure(f"{reference!r} was already used for another grant.") from None
            raise
        as_owner = Caller(account_id=owner.account_id, roles=[ROLE_PLAYER])
        wallets = WalletsStub(peers.channel("ledger", as_owner))
        _print_wallet(owner, await wallets.GetWallet(GetWalletRequest()))

    call("ledger", data, ask)


@app.command()
def reverse(
    key: Annotated[str, typer.Argument(help="The entry's key, such as grant:REFERENCE.")],
    data: DataOption = None,
) -> None:
    """Undo an entry with a new one that names it. An entry can be undone once."""
    from kermesse.ledger.v1 import ledger_pb2 as pb
    from kermesse.ledger.v1.ledger_pb2_grpc import BooksStub
    from kermesse_core.ids import new_id

    async def ask(peers: "Peers") -> None:
        # A fresh key, so that a reversal refused today can be tried again tomorrow.
        entry = pb.Entry(key=f"reversal:{new_id()}", kind="reversal", reverses=key)
        response = await BooksStub(peers.channel("ledger")).Post(pb.PostRequest(entries=[entry]))
        (decision,) = response.decisions
        if decision.refusal:
            raise Failure(f"{key!r} was not reversed: {decision.refusal}.")
        print(f"{key!r} is reversed by entry {decision.entry_id}.")

    call("ledger", data, ask)
    note(data, "reverse", key)


async def _find(peers: "Peers", name: str) -> "Person":
    from kermesse.social.v1.profiles_pb2 import LookUpAccountRequest
    from kermesse.social.v1.profiles_pb2_grpc import ProfilesStub
    from kermesse_core.errors import NotFound

    social = ProfilesStub(peers.channel("social"))
    try:
        return await social.LookUpAccount(LookUpAccountRequest(name=name))
    except NotFound:
        raise Failure(f"No account is named {name!r}.") from None


def _statement_row(line: "StatementLine") -> Sequence[str | int]:
    return (
        f"{datetime.fromtimestamp(line.at / 1000, UTC):%Y-%m-%d %H:%M:%S}",
        str(line.entry_id),
        line.kind,
        line.reason,
        line.currency,
        line.amount,
        line.balance,
        line.reference,
    )


def _print_wallet(owner: "Person", wallet: "Wallet") -> None:
    held = [f"{getattr(wallet.balances, currency):,} {currency}" for currency in Currency]
    staked = [f"{n:,} {c} staked" for c in Currency if (n := getattr(wallet.staked, c))]
    print(f"{owner.name} has {', '.join(held + staked)}.")


def _print_table(heads: Sequence[str], rows: Sequence[Sequence[str | int]]) -> None:
    """Never wraps or cuts a cell, so that an id can be copied."""
    numeric = [isinstance(cell, int) for cell in (rows[0] if rows else heads)]
    table = [
        [f"{cell:,}" if isinstance(cell, int) else _printable(cell) for cell in row]
        for row in (heads, *rows)
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = zip(row, widths, numeric, strict=True)
        print("  ".join(c.rjust(w) if right else c.ljust(w) for c, w, right in cells).rstrip())


def _printable(text: str) -> str:
    """A reference is outside text, and must not drive the operator's terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
