"""The data folder: its lock, its mode and its secrets."""

import fcntl
import hmac
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from kermesse_cli.errors import Failure

_SECRET_BYTES = 32
# By whether it is in test mode, and whether it is a demo.
_MODES = {
    (False, False): "real",
    (True, False): "test",
    (False, True): "demo",
    (True, True): "test demo",
}


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()
        self.logs = self.path / "logs"
        self.rulesets = self.path / "rulesets"
        self.postgres = self.path / "postgres"
        self.cluster = self.postgres / "data"
        # What is true of one run only: ports, process ids, the servers' configuration.
        self.run = self.path / "run"
        # There while a backup is being put into the folder.
        self.unfinished = self.path / "restoring"
        # What a demo's bots note down.
        self.demo_notes = self.path / "demo"
        self._mode = self.path / "mode"
        self._secret = self.path / "secret"

    @contextmanager
    def claimed(self, *, test_mode: bool, demo: bool = False) -> Iterator[None]:
        """Makes the folder if it is new, and keeps every other stack out of it."""
        with self._locked():
            if self.unfinished.exists():
                raise Failure(
                    f"A restore into {self.path} was cut short. Delete the folder, then repeat it."
                )
            with self._explaining_errors():
                self._furnish(test_mode, demo)
            yield

    @contextmanager
    def claimed_empty(self, *, test_mode: bool, demo: bool = False) -> Iterator[None]:
        """For a restore, which takes `unfinished` away at its end."""
        self._require_empty()
        with self._locked():
            self._require_empty()
            with self._explaining_errors():
                write_private(self.unfinished, "", durable=True)
                self._furnish(test_mode, demo)
            yield

    def _require_empty(self) -> None:
        with self._explaining_errors():
            held = {each.name for each in self.path.iterdir()} if self.path.exists() else set()
        # The root of a new file system has a lost+found.
        if held - {"lock", "lost+found"}:
            raise Failure(
                f"{self.path} already holds data. Nothing was changed. "
                "Restore into a new or empty folder."
            )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with self._explaining_errors():
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = os.open(self.path / "lock", os.O_RDWR | os.O_CREAT, 0o600)
        try:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                holder = os.read(lock, 20).decode(errors="replace")
                raise Failure(
                    f"Kermesse is already running on {self.path} (process {holder}). "
                    "Stop it with Ctrl-C, or choose another folder with --data."
                ) from None
            with self._explaining_errors():
                os.ftruncate(lock, 0)
                os.write(lock, str(os.getpid()).encode())
            yield
        finally:
            os.close(lock)

    @property
    def test_mode(self) -> bool:
        return self._read_mode()[0]

    @property
    def demo(self) -> bool:
        return self._read_mode()[1]

    def _read_mode(self) -> tuple[bool, bool]:
        with self._explaining_errors():
            written = self._mode.read_bytes().strip()
        for mode, words in _MODES.items():
            if words.encode() == written:
                return mode
        raise Failure(f"{self._mode} is damaged. Restore it from a backup.")

    def secret(self, purpose: str) -> str:
        """A password or key. All derive from one secret, so a new service needs no new file."""
        return hmac.new(self._root_secret, purpose.encode(), "sha256").hexdigest()

    @cached_property
    def _root_secret(self) -> bytes:
        with self._explaining_errors():
            secret = self._secret.read_bytes().strip()
        if len(secret) != 2 * _SECRET_BYTES:
            raise Failure(f"{self._secret} is damaged. Restore it from a backup.")
        return secret

    def _furnish(self, test_mode: bool, demo: bool) -> None:
        # Until there is a database there is nothing to keep, so a failed first start binds nobody.
        if not self.cluster.exists():
            write_private(self._mode, _MODES[test_mode, demo] + "\n", durable=True)
            if not self._secret.exists():
                write_private(self._secret, secrets.token_hex(_SECRET_BYTES) + "\n", durable=True)
        for file in (self._mode, self._secret):
            if not file.exists():
                raise Failure(
                    f"{self.path} has a database but no {file.name} file. "
                    "Restore that file from a backup, or choose another folder with --data."
                )
        if self.demo and not demo:
            raise Failure(
                f"{self.path} was made as a demo, and stays one. "
                "Add --demo, or choose another folder with --data."
            )
        if demo and not self.demo:
            raise Failure(
                f"{self.path} is in use and is no demo: bots would fill its tables and its books. "
                "Leave out --demo, or give the demo a new folder with --data."
            )
        if self.test_mode and not test_mode:
            raise Failure(
                f"{self.path} was made in test mode, and keeps it. "
                "Add --test-mode, or choose another folder with --data."
            )
        if test_mode and not self.test_mode:
            raise Failure(
                f"{self.path} was not made in test mode, which would let anyone mint money "
                "in it. Leave out --test-mode, or choose another folder with --data."
            )
        for folder in (self.logs, self.rulesets, self.run):
            folder.mkdir(mode=0o700, exist_ok=True)

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Failure(
                f"Cannot use {error.filename or self.path}: {error.strerror}. "
                "Give --data a folder that you own."
            ) from None


def write_private(path: Path, text: str | bytes, *, durable: bool = False) -> None:
    """Replaces a file in one step, readable by its owner alone."""
    draft = path.with_name(f"{path.name}.new")
    draft.unlink(missing_ok=True)
    with open(draft, "xb", opener=private_opener) as file:
        file.write(text.encode() if isinstance(text, str) else text)
        if durable:
            file.flush()
            os.fsync(file.fileno())
    draft.replace(path)
    if durable:
        sync_folder(path.parent)


def private_opener(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def sync_folder(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
