"""Skips a build step whose inputs have not changed."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def when_changed(stamp: Path, inputs: Iterable[Path], build: Callable[[], None]) -> None:
    digest = hashlib.sha256()
    for path in sorted(inputs):
        digest.update(bytes(path) + hashlib.sha256(path.read_bytes()).digest())
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    stamp.unlink(missing_ok=True)
    build()
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(digest.hexdigest())
