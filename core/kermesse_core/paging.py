"""Page tokens for lists that go back from their newest row."""

from collections.abc import Sequence
from typing import Protocol

from kermesse_core.database import Row
from kermesse_core.errors import Invalid

SIZE = 30
_MAX_BIGINT = 2**63 - 1


class Asked(Protocol):
    """The request of any list that comes in pages."""

    page_size: int
    page_token: str


def size(request: Asked) -> int:
    return request.page_size or SIZE


def before(token: str) -> int:
    """The number that a page's rows stay under."""
    if not token:
        return _MAX_BIGINT
    if not (token.isascii() and token.isdigit() and len(token) <= 18):
        raise Invalid("INVALID_PAGE_TOKEN")
    return int(token)


def cut(rows: Sequence[Row], size: int, column: str) -> tuple[Sequence[Row], str]:
    """From up to `size` + 1 rows, the page and the token of the next."""
    return rows[:size], str(getattr(rows[size - 1], column)) if len(rows) > size else ""
