"""Changes a text a word at a time, which leaves JSON, TOML and CSV well formed."""

import re

_WORD = re.compile(rb'"(?:[^"\\\n]|\\.)*"|-?[0-9][0-9_]*(?:\.[0-9]+)?|[A-Za-z_\x80-\xff]+')
_GROUP = re.compile(rb"\{[^{}]*\}|\[[^\[\]]*\]|[^\n]+\n")
NUMBER = re.compile(rb"-?[0-9][0-9_]*(?:\.[0-9]+)?")
NUMBERS = [
    str(number).encode()
    for number in (
        *(-999, -99, -20, -1, 0, 0, 1, 1, 2, 3, 4, 5, 8, 9, 10, 16, 20, 24, 30, 60, 64, 99, 100),
        *(300, 500, 999, 1000, 10_000, 60_000, 999_999, 10**6, 86_400_000, 10**9),
        *(2**31, 2**53, 2**63, 2**64, 10**30, 10**400),
        *(0.0, 0.0001, 0.1, 0.9999, 1.01, 1e-320, 1e308),
    )
]
_ODD = ["null", "true", "false", "[]", "{}", '""', '"\\u0000"', '"\\ud800"', '"²"', "nan", "inf"]
_ODD += ["²", "٣", "İ", "ß", "\u0301", "😀", "9" * 5000]


def changed(text, chance, words=()):
    """With one word replaced, or one line, list or object dropped or repeated."""
    roll = chance.random()
    found = list((_GROUP if roll < 0.15 else _WORD).finditer(text))
    if not found:
        return text
    old = chance.choice(found)
    if roll < 0.15:
        between = b"" if old[0].endswith(b"\n") else b","
        new = between.join([old[0]] * chance.choice([0, 2, 2, 30]))
    elif NUMBER.fullmatch(old[0]) and roll < 0.85:
        new = chance.choice(NUMBERS) if roll < 0.65 else b"%d" % chance.randint(-2, 70)
    elif words and roll < 0.6:
        word = chance.choice(words)
        new = (f'"{word}"' if old[0].startswith(b'"') else word).encode()
    else:
        new = chance.choice(found)[0] if roll < 0.85 else chance.choice(_ODD).encode()
    return text[: old.start()] + new + text[old.end() :]
