"""Entries as an hledger journal, whose assertions make hledger check every running balance."""

import re
from collections.abc import AsyncGenerator, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from urllib.parse import quote
from zoneinfo import ZoneInfo

from kermesse_core.database import Row
from kermesse_ledger.orders import CURRENCIES
from kermesse_ledger.reports.exports.reading import Reader

# What could end a line, a description or a tag, or give a posting another date.
_UNSAFE_IN_TEXT = re.compile(r"[%;|,\[\]\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_UNSAFE_IN_ACCOUNT = re.compile(r"[^\w:.@-]")


async def write(reader: Reader) -> AsyncGenerator[bytes, None]:
    period = reader.selection.period
    head = [
        f"; Kermesse's books up to entry {reader.selection.horizon}. Days are {period.zone}'s.",
        "; The journal is whole if its last line says so.",
        *(f"commodity 1000. {currency}" for currency in CURRENCIES),
    ]
    yield _encoded(head)
    async for balances in reader.openings():
        if balances:
            yield _encoded(list(_opening(reader, balances)))
    count = 0
    async for postings in reader.postings(whole_entries=True):
        entries = [list(own) for _, own in groupby(postings, lambda posting: posting.id)]
        count += len(entries)
        yield _encoded([line for own in entries for line in _entry(reader, own)])
    yield _encoded(["", f"; End of the journal. Entries: {count}."])


def _opening(reader: Reader, balances: Sequence[Row]) -> Iterator[str]:
    yield f"\n{reader.selection.period.first} opening balances"
    for row in balances:
        amount = f"{row.balance} {row.currency}"
        yield f"    {_account(row.account)}  {amount}{_tags(name=reader.name(row.account))}"
    yield "    equity:opening"


def _entry(reader: Reader, postings: Sequence[Row]) -> Iterator[str]:
    selection, entry = reader.selection, postings[0]
    moment = datetime.fromtimestamp(entry.at // 1000, ZoneInfo(selection.period.zone)).isoformat()
    about = _text(entry.kind) + (f" | {_text(entry.reference)}" if entry.reference else "")
    tags = _tags(
        time=moment[11:],
        key=entry.key,
        author=entry.author,
        remark=entry.remark,
        reverses=entry.reverses and str(entry.reverses),
    )
    yield f"\n{moment[:10]} ({entry.id}) {about}{tags}"
    for posting in postings:
        line = f"    {_account(posting.account)}  {posting.amount} {posting.currency}"
        # One account's journal has only a part of the others' postings.
        if selection.account in ("", posting.account):
            line += f" = {posting.balance} {posting.currency}"
        yield line + _tags(reason=posting.reason, name=reader.name(posting.account))


def _tags(**values: str | None) -> str:
    tags = [f"{tag}: {_text(value)}" for tag, value in values.items() if value]
    return f"  ; {', '.join(tags)}" if tags else ""


def _text(text: str) -> str:
    return _UNSAFE_IN_TEXT.sub(_escape, text)


def _account(name: str) -> str:
    return _UNSAFE_IN_ACCOUNT.sub(_escape, name)


def _escape(found: re.Match[str]) -> str:
    return quote(found[0], safe="")


def _encoded(lines: Sequence[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
