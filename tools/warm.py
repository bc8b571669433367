"""Imports every process once, so that its bytecode and its Numba code are ready for a start."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from kermesse_cli.registry import PARTS, Kind

# A worker imports this one only after it has started.
_SEARCH = "kermesse_cards.filya.bots.search"
_OTHERS = ("kermesse_cli.main", "kermesse_cli.stack.stack", "kermesse_sdk")


def warm() -> None:
    workers = [part.module for part in PARTS if part.kind is Kind.WORKER]
    rest = [part.module for part in PARTS if part.kind is not Kind.WORKER]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(_import, [*workers, _SEARCH, ", ".join([*rest, *_OTHERS])]))


def _import(modules: str) -> None:
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    subprocess.run([sys.executable, "-c", f"import {modules}"], env=environment, check=True)


if __name__ == "__main__":
    warm()
