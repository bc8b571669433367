"""Tables and JSON for an operator's terminal."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from google.protobuf.message import Message


def say(message: str) -> None:
    """Progress, on standard error. The terminal may be gone, and the work must still end well."""
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)


def print_table(heads: Sequence[str], rows: Sequence[Sequence[str | int]]) -> None:
    """Never wraps or cuts a cell, so that an id can be copied."""
    numeric = [isinstance(cell, int) for cell in (rows[0] if rows else heads)]
    table = [
        [f"{cell:,}" if isinstance(cell, int) else printable(cell) for cell in row]
        for row in (heads, *rows)
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = zip(row, widths, numeric, strict=True)
        print("  ".join(c.rjust(w) if right else c.ljust(w) for c, w, right in cells).rstrip())


def print_json(answer: "Message | Iterable[Message]") -> None:
    """As the HTTP API writes it."""
    from kermesse_core.rpc.protojson import dumps

    if isinstance(answer, Iterable):
        print(f"[{','.join(dumps(each).decode() for each in answer)}]")
    else:
        print(dumps(answer).decode())


def printable(text: str) -> str:
    """A reference is outside text, and must not drive the operator's terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def moment(at: int) -> str:
    return f"{datetime.fromtimestamp(at / 1000, UTC):%Y-%m-%d %H:%M:%S}"
