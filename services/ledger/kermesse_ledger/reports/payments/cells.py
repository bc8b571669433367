"""One cell of the file, and how it is refused."""

from typing import NamedTuple

from kermesse_core.errors import Invalid


class Cell(NamedTuple):
    line: int
    text: str

    def unreadable(self, role: str) -> Invalid:
        return self.refusal("UNREADABLE_CELL", role=role)

    def refusal(self, reason: str, **params: object) -> Invalid:
        return Invalid(reason, line=self.line, value=self.text[:60], **params)
