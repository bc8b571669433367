"""What the gateway and the game services agree on: match ids, subjects and pushes."""

import re

from msgspec import Struct

from kermesse_core.errors import NotFound
from kermesse_core.ids import new_id

MAX_PART_BYTES = 64 * 1024
TOO_LARGE = b""

_MATCH_ID = re.compile(r"([a-z0-9]{1,32})-[a-z0-9]{1,64}")


class Push(Struct, frozen=True, array_like=True):
    """One step for everyone. A part is a `Match` in JSON, or `TOO_LARGE`."""

    match_id: str
    seq: int
    # By account: the seats and the host.
    parts: dict[str, bytes]
    # For anyone else; None when the game has no spectators.
    public: bytes | None
    traceparent: str


def new_match_id(game: str) -> str:
    return f"{game}-{new_id()}"


def game_of(match_id: str) -> str:
    found = _MATCH_ID.fullmatch(match_id)
    if not found:
        raise NotFound("MATCH_NOT_FOUND")
    return found[1]


def push_subject(match_id: str) -> str:
    return f"pushes.{match_id}"
