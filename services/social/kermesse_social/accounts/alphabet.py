"""The letters that a name may hold, and the shape that each is mistaken for.

Skeletons are stored under a unique index, so the table is our own and no library's update can
change it. Changing a shape here needs a migration that works the skeletons out again.
"""

import re
import unicodedata

SEPARATORS = " -_"
DIGITS = "0123456789"
# Accents that may stand on a letter which has no form with them built in, such as а́.
ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030c"

# Lower-case letters without accents. A letter shares a shape with another if either of its
# cases looks like either of the other's: н is h, because of Н and H.
_LATIN = {letter: letter for letter in "abcdefghijknopqrstuvxyzə"} | {
    "l": "i", "m": "rn", "w": "vv", "ı": "i", "ł": "i", "ø": "o", "đ": "d", "ð": "d", "ħ": "h",
    "ŧ": "t", "ŋ": "n", "æ": "ae", "œ": "oe", "þ": "p",
}  # fmt: skip
_CYRILLIC = {letter: letter for letter in "джилфцчшщэя"} | {
    "а": "a", "б": "6", "в": "b", "г": "r", "е": "e", "з": "3", "к": "k", "м": "rn", "н": "h",
    "о": "o", "п": "n", "р": "p", "с": "c", "т": "t", "у": "y", "х": "x", "ъ": "b",
    "ы": "bi", "ь": "b", "ю": "io",
    "і": "i", "ј": "j", "ѕ": "s", "є": "e", "ґ": "r", "ђ": "h", "ћ": "h", "љ": "лb", "њ": "hb",
    "џ": "ц", "ә": "ə", "ғ": "r", "җ": "ж", "қ": "k", "ң": "h", "ө": "o", "ү": "y", "ұ": "y",
    "ҳ": "x", "ҷ": "ч", "һ": "h", "ҙ": "3", "ҡ": "k", "ҫ": "c",
}  # fmt: skip
_SHAPES = str.maketrans(_LATIN | _CYRILLIC | {"0": "o", "1": "i", "-": " ", "_": " "})
# Between digits a separator tells numbers apart, as in 1-11 and 11-1. By then 0 and 1 are o and i.
_IDLE_SEPARATOR = re.compile(r"(?<![oi2-9]) | (?![oi2-9])")


def alphabet_of(character: str) -> str | None:
    """None for anything but a letter that a name may hold."""
    bare = set(_bare(character))
    if not bare or not character.isalpha():
        return None
    if bare <= _LATIN.keys():
        return "latin"
    return "cyrillic" if bare <= _CYRILLIC.keys() else None


def skeleton(name: str) -> str:
    """What is left of a name once everything that could disguise it is gone."""
    shapes = " ".join(_bare(name).translate(_SHAPES).split())
    return _IDLE_SEPARATOR.sub("", shapes)


def _bare(text: str) -> str:
    parts = unicodedata.normalize("NFD", text.casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))
