"""Each migration's digest. A database that has applied a file never sees an edit of it."""

import hashlib
from collections.abc import Iterator

from tools.stamps import ROOT


def describe() -> dict[str, str]:
    files = (*ROOT.glob("core/**/sql/*.sql"), *ROOT.glob("services/**/sql/*.sql"))
    return {file.name: hashlib.sha256(file.read_text().encode()).hexdigest() for file in files}


def breaks(then: dict[str, str], now: dict[str, str]) -> Iterator[str]:
    for name, digest in then.items():
        if name not in now:
            yield f"{name} is gone"
        elif now[name] != digest:
            yield f"{name} was released, and is edited: add a migration instead"
