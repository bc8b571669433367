"""Refusals: a status, a stable reason and its parameters, never prose."""

from enum import IntEnum
from typing import Any, ClassVar


class Code(IntEnum):
    """The gRPC status codes that we use."""

    INVALID_ARGUMENT = 3
    NOT_FOUND = 5
    PERMISSION_DENIED = 7
    RESOURCE_EXHAUSTED = 8
    FAILED_PRECONDITION = 9
    OUT_OF_RANGE = 11
    INTERNAL = 13
    UNAVAILABLE = 14
    UNAUTHENTICATED = 16


class Problem(Exception):
    """Whatever a caller is told instead of an answer."""

    code: ClassVar[Code]

    def __init__(self, reason: str, /, **params: Any) -> None:
        super().__init__(f"{reason} {params}" if params else reason)
        self.reason = reason
        self.params = params


class Refused(Problem):
    """The request cannot be done as things stand. Nothing changed."""

    code = Code.FAILED_PRECONDITION


class Invalid(Refused):
    code = Code.INVALID_ARGUMENT


class TooLarge(Refused):
    code = Code.OUT_OF_RANGE


class NotFound(Refused):
    code = Code.NOT_FOUND


class Forbidden(Refused):
    code = Code.PERMISSION_DENIED


class Unauthenticated(Refused):
    code = Code.UNAUTHENTICATED


class Throttled(Problem):
    """Too much was asked. Nothing changed, and a later retry can succeed."""

    code = Code.RESOURCE_EXHAUSTED


class Unavailable(Problem):
    """Something is down. The request may or may not have been done, and is safe to repeat."""

    code = Code.UNAVAILABLE


class Internal(Problem):
    """A bug of ours."""

    code = Code.INTERNAL


_KINDS: list[type[Problem]] = [Refused, *Refused.__subclasses__(), Throttled, Unavailable, Internal]
_BY_CODE = {kind.code.value: kind for kind in _KINDS}


def problem_of(code: int, reason: str, params: dict[str, Any]) -> Problem:
    return _BY_CODE.get(code, Internal)(reason, **params)
