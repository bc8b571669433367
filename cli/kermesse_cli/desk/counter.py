"""How the operator reaches the ledger's desk, and how its refusals are worded for him."""

from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.operations import access
from kermesse_cli.terminal.printing import printable

if TYPE_CHECKING:
    from kermesse.ledger.v1.desk_pb2 import PostedEntry
    from kermesse.social.v1.profiles_pb2 import Holder
    from kermesse_core.rpc.client import Peers

Answer = TypeVar("Answer")

Name = Annotated[str, typer.Argument(help="A player's name, old name or id.")]
EntryName = Annotated[
    str, typer.Argument(metavar="ENTRY", help="The entry's number, or its key: grant:REFERENCE.")
]
Reason = Annotated[str, typer.Option(help="Why, for the staff log. Up to 500 characters.")]
Limit = Annotated[int, typer.Option(min=1, max=100_000, help="List at most so many.")]

PAGE_SIZE = 200
MAX_NUMBER = 2**53 - 1
_DAY_MS = 24 * 3600 * 1000

_WORDS = {
    "ADJUSTMENT_DECIDED": "That adjustment no longer waits: it is {state}.",
    "ADJUSTMENT_NOT_FOUND": "No adjustment has that number.",
    "ACCOUNT_NOT_FOUND": "That account has been deleted.",
    "ALREADY_REVERSED": "That entry has already been reversed or charged back.",
    "EMPTY_RANGE": "The range of the {field} ends before it begins.",
    "ENTRY_NOT_FOUND": "No such entry was posted.",
    "FIELD_REQUIRED": "The {field} is empty.",
    "FIELD_TOO_LONG": "The {field} is too long: {max} characters at most.",
    "GOLD_NEEDS_GRANT": "Gold is given only by `kermesse ledger grant`, or by a reversal.",
    "INSUFFICIENT_FUNDS": "That needs {needed:,} {currency}, and the player has {balance:,}.",
    "MATCH_BEING_PAID": "That match is over, and is being paid: see `kermesse parked list`.",
    "MATCH_NOT_FOUND": "No match or open escrow has that id.",
    "NOT_A_GOLD_GRANT": "Only a grant of gold can be charged back. Reverse any other.",
    "NOT_REVERSIBLE": "A reversal, a stake or a settlement cannot be reversed. Void or refund.",
    "NOT_YOUR_ADJUSTMENT": "A member of staff asked for that adjustment. Decline it instead.",
    "NOTHING_TO_VOID": "That match is over and holds no stake. It is left as it is.",
    "REFERENCE_USED": "That reference was already used for another grant.",
    "SECOND_PERSON_REQUIRED": "An operator asked for it, so finance must decide it in the console.",
    "TEXT_EMPTY": "The {field} is empty.",
    "UNKNOWN_ACCOUNT": (
        "The house has house:mint, house:burn, house:shop and house:prizes."
        " For an escrow, search with --reference MATCH_ID."
    ),
    "UNKNOWN_KIND": "No entry is of that kind. The kinds are: {kinds}.",
}


class Currency(StrEnum):
    SILVER = auto()
    GOLD = auto()
    CREDITS = auto()


InCurrency = Annotated[Currency, typer.Argument(help="The currency.")]
Amount = Annotated[int, typer.Argument(min=1, max=1_000_000_000, help="A whole number.")]


class Counter:
    """All operators are one person, with finance's role and no wallet."""

    def __init__(self, peers: "Peers") -> None:
        from kermesse.core.v1.link_pb2 import Caller
        from kermesse.core.v1.options_pb2 import ROLE_FINANCE
        from kermesse.ledger.v1.desk_pb2_grpc import DeskStub

        self._peers = peers
        self._operator = Caller(account_id="operator", roles=[ROLE_FINANCE])
        self.ledger = peers.channel("ledger", self._operator)
        self.desk = DeskStub(self.ledger)

    async def holders(self, name: str) -> "list[Holder]":
        from kermesse.social.v1.profiles_pb2 import FindHoldersRequest
        from kermesse.social.v1.profiles_pb2_grpc import ProfilesStub
        from kermesse_core.errors import NotFound

        social = ProfilesStub(self._peers.channel("social", self._operator))
        try:
            return list((await social.FindHolders(FindHoldersRequest(name=name))).holders)
        except NotFound:
            raise Failure(f"No account is named {name!r}.") from None

    async def holder(self, name: str) -> "Holder":
        """Never guesses between two, since money may follow."""
        first, *others = found = await self.holders(name)
        if others and first.account_id != name.strip():
            listed = "".join(f"\n  {each.account_id}  {each.name}" for each in found)
            raise Failure(f"Several players have been named {name!r}. Give one's id:{listed}")
        return first

    async def account(self, name: str) -> tuple[str, str]:
        """A player's or the house's, as the desk and as people call it."""
        if ":" in name:
            return name, printable(name)
        holder = await self.holder(name)
        return holder.account_id, holder.name or f"The deleted account {holder.account_id}"

    async def entry(self, name: str) -> "PostedEntry":
        from kermesse.ledger.v1 import desk_pb2 as pb

        found: PostedEntry
        if name.isascii() and name.isdigit() and len(name) < 16 and int(name):
            found = await self.desk.GetEntry(pb.GetEntryRequest(entry_id=int(name)))
        else:
            found = await self.desk.LookUpEntry(pb.LookUpEntryRequest(key=name))
        return found


def at_counter(data: Path | None, ask: Callable[[Counter], Awaitable[Answer]]) -> Answer:
    from kermesse_core.errors import Refused

    async def worded(peers: "Peers") -> Answer:
        try:
            return await ask(Counter(peers))
        except Refused as refusal:
            if refusal.reason not in _WORDS:
                raise
            params = {
                name: ", ".join(map(str, value)) if isinstance(value, list) else value
                for name, value in refusal.params.items()
            }
            words = _WORDS[refusal.reason].format(**params)
            raise Failure(f"{words} ({refusal.reason})") from None

    return access.call("ledger", data, worded)


async def collect(
    rpc: Callable[..., Awaitable[Any]], request: Any, field: str, limit: int
) -> list[Any]:
    """Up to `limit` items of a paged list. Says so on standard error if there are more."""
    items: list[Any] = []
    while len(items) < limit:
        request.page_size = min(PAGE_SIZE, limit - len(items))
        page = await rpc(request, timeout=25)
        items += getattr(page, field)
        request.page_token = page.next_page_token
        if not request.page_token:
            if not items:
                typer.echo("There are none.", err=True)
            return items
    typer.echo("There may be more: raise --limit to see them.", err=True)
    return items


def instant(typed: str, option: str) -> int:
    """0 for none."""
    if not typed:
        return 0
    try:
        when = datetime.fromisoformat(typed.strip())
        at = round(when.replace(tzinfo=when.tzinfo or UTC).timestamp() * 1000)
    except (ValueError, OverflowError):
        raise Failure(
            f"{option} takes a time such as 2026-03-01, '2026-03-01 18:30' (both UTC)"
            f" or 2026-03-01T18:30+03:00, not {typed!r}."
        ) from None
    return max(at, 1)


def instant_after(typed: str, option: str) -> int:
    """Just past a moment, or past the whole of a day. 0 for none."""
    at = instant(typed, option)
    try:
        date.fromisoformat(typed.strip())
    except ValueError:
        return at and at + 1
    return at + _DAY_MS
