"""What orders and map files have in common, as people type them."""

import re

MAX_QUOTED = 80

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
# Unicode's own normal forms take quadratic time over a long run of accents.
_PLAIN = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"), ""),
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " "),
}
_LOOK_ALIKES = str.maketrans("АСНКМРТХ", "ACHKMPTX")


def lines_of(text: str) -> list[str]:
    """With every kind of space as a plain one, and nothing invisible."""
    return _LINE_END.split(text.translate(_PLAIN))


def in_capitals(typed: str) -> str:
    """Cyrillic letters that look like ours are taken for them."""
    return typed.upper().translate(_LOOK_ALIKES)


def quoted(typed: str) -> str:
    """For a refusal."""
    return " ".join(typed.split())[:MAX_QUOTED]
