"""A queue gives what waits oldest first, and what was decided newest first."""

from typing import LiteralString

from kermesse.social.v1 import moderation_pb2 as pb
from kermesse_core import paging

Request = pb.ListReportsRequest | pb.ListAppealsRequest


def page(request: Request, number: LiteralString) -> tuple[LiteralString, dict[str, object]]:
    """The last condition and the end of a query that pages by this column, and its values."""
    token = request.page_token
    values: dict[str, object] = {"decided": bool(request.decided), "size": size(request)}
    if request.decided:
        values["edge"] = paging.before(token)
        return f"{number} < %(edge)s ORDER BY {number} DESC LIMIT %(size)s + 1", values
    values["edge"] = paging.before(token or "0")
    return f"{number} > %(edge)s ORDER BY {number} LIMIT %(size)s + 1", values


def size(request: Request) -> int:
    return request.page_size or paging.SIZE
