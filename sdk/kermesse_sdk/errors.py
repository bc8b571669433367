"""What a call raises once retrying is of no more use."""

from typing import Any

__all__ = ["KermesseError", "Problem", "Unreachable"]


class KermesseError(Exception):
    pass


class Problem(KermesseError):
    """The server's refusal. `reason` is stable, such as MUST_FOLLOW_SUIT."""

    def __init__(self, document: dict[str, Any]) -> None:
        self.status: int = document["status"]
        self.reason: str = document["reason"]
        self.params: dict[str, Any] = document.get("params", {})
        self.trace_id: str = document.get("trace_id", "")
        super().__init__(f"{self.reason} {self.params}" if self.params else self.reason)

    @property
    def is_retryable(self) -> bool:
        return self.status in (429, 502, 503, 504)


class Unreachable(KermesseError):
    """No answer came. The request may or may not have been done."""
