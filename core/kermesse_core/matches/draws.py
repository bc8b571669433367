"""Chance for games: a keyed hash of the seed, the same on every machine and release."""

import hmac
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

_WORD_BYTES = 4
_WORDS = 1 << (8 * _WORD_BYTES)


class Draws:
    """The 32-bit big-endian words of HMAC-SHA256(seed, "label:0"), then "label:1", and so on.

    Streams with different labels are independent, so one draw tells nothing of another.
    """

    def __init__(self, seed: bytes, label: str) -> None:
        self._seed = seed
        self._label = label
        self._block = 0
        self._unread = b""

    def below(self, bound: int) -> int:
        assert 0 < bound <= _WORDS
        # Words past the last whole multiple of the bound would favour small values.
        fair = _WORDS - _WORDS % bound
        while (word := self._word()) >= fair:
            pass
        return word % bound

    def fraction(self) -> float:
        """Between 0 and 1, and never either."""
        return (self._word() + 0.5) / _WORDS

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        """Fisher-Yates, from the last place down."""
        order = list(items)
        for place in range(len(order) - 1, 0, -1):
            other = self.below(place + 1)
            order[place], order[other] = order[other], order[place]
        return order

    def _word(self) -> int:
        if not self._unread:
            message = f"{self._label}:{self._block}".encode()
            self._unread = hmac.digest(self._seed, message, "sha256")
            self._block += 1
        word, self._unread = self._unread[:_WORD_BYTES], self._unread[_WORD_BYTES:]
        return int.from_bytes(word)
