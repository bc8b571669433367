"""Amounts of the three resources."""

from msgspec import Struct


class Resources(Struct, frozen=True, forbid_unknown_fields=True):
    primary: int
    secondary: int
    major: int

    def __add__(self, other: "Resources") -> "Resources":
        return Resources(
            self.primary + other.primary, self.secondary + other.secondary, self.major + other.major
        )

    def __sub__(self, other: "Resources") -> "Resources":
        return Resources(
            self.primary - other.primary, self.secondary - other.secondary, self.major - other.major
        )

    def split(self, ways: int) -> tuple["Resources", "Resources"]:
        """One share, and what does not divide."""
        return (
            Resources(self.primary // ways, self.secondary // ways, self.major // ways),
            Resources(self.primary % ways, self.secondary % ways, self.major % ways),
        )

    def short_of(self, price: "Resources") -> "Resources":
        gap = price - self
        return Resources(max(gap.primary, 0), max(gap.secondary, 0), max(gap.major, 0))

    def covers(self, price: "Resources") -> bool:
        return self.short_of(price) == NOTHING

    def worth(self, each: "Resources") -> int:
        return (
            self.primary * each.primary + self.secondary * each.secondary + self.major * each.major
        )


NOTHING = Resources(0, 0, 0)
