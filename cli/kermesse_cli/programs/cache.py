"""The folder where fetched programs are kept."""

import fcntl
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from kermesse_cli.errors import Failure

_COMPLETE = ".complete"


def user_cache() -> Path:
    if chosen := os.environ.get("KERMESSE_CACHE"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "kermesse").absolute()


def is_filled(prefix: Path) -> bool:
    return os.access(prefix / _COMPLETE, os.F_OK)


def fill(prefix: Path, fetch: Callable[[Path], None]) -> None:
    """Runs `fetch` once for a prefix, however many processes ask and whichever is killed."""
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with (prefix.parent / f".{prefix.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if is_filled(prefix):
                return
            # A conda prefix cannot be moved, so it is built in place and marked when whole.
            shutil.rmtree(prefix, ignore_errors=True)
            fetch(prefix)
            (prefix / _COMPLETE).touch()
    except OSError as error:
        raise Failure(
            f"Cannot write to {prefix.parent}: {error.strerror}. "
            "Set KERMESSE_CACHE to a folder that you can write to."
        ) from None


class FetchError(Exception):
    """One source does not have the program, or cannot be reached."""
