"""What people type for others to read."""

import re
import unicodedata

from kermesse_core.errors import Invalid

# Control characters, and those that turn the direction of the text that follows.
_UNWANTED = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(typed: str, field: str, *, lines: bool = False) -> str:
    """Unless `lines` is set, it comes back as one line. Raises if nothing would be seen."""
    text = _UNWANTED.sub("", typed)
    text = "\n".join(text.strip().splitlines()) if lines else " ".join(text.split())
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in text):
        raise Invalid("TEXT_EMPTY", field=field)
    return text
