"""The PostgreSQL cluster of a data folder."""

import os
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from kermesse_cli.errors import Failure
from kermesse_cli.programs import catalogue
from kermesse_cli.programs.accounts import Account
from kermesse_cli.stack import errands
from kermesse_cli.stack.child import Program
from kermesse_cli.stack.folder import DataFolder, sync_folder, write_private
from kermesse_cli.stack.ports import LOOPBACK

SUPERUSER = "postgres"

# Given on the command line, which no edit of postgresql.conf overrides.
_SETTINGS = {
    "listen_addresses": LOOPBACK,
    "unix_socket_directories": "",
    "fsync": "on",
    "synchronous_commit": "on",
    "full_page_writes": "on",
}
# Written once into postgresql.conf, for the organiser to tune.
_DEFAULTS = """
max_connections = 300
max_logical_replication_workers = 0
jit = off
timezone = 'UTC'
log_timezone = 'UTC'
"""


def server_environment() -> dict[str, str]:
    """Servers see none of our secrets, and none of the user's PG* variables."""
    kept = ("PATH", "LD_LIBRARY_PATH")
    return {name: os.environ[name] for name in kept if name in os.environ} | {"LC_ALL": "C"}


class Cluster:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._home = folder.postgres
        self._data = folder.cluster
        self._home.mkdir(mode=0o700, exist_ok=True)
        self._account = self._hand_over() if os.geteuid() == 0 else None
        self._door = os.open(self._home, os.O_RDONLY)

    def close(self) -> None:
        os.close(self._door)

    async def locate(self) -> Path:
        version_file = self._data / "PG_VERSION"
        try:
            major = int(version_file.read_text()) if self._data.exists() else None
        except (OSError, ValueError):
            raise Failure(f"{version_file} is damaged. Restore the folder from a backup.") from None
        return (await errands.find(catalogue.postgres(major, self._account))).resolve()

    async def create_if_new(self, postgres: Path) -> None:
        if self._data.exists():
            return
        # Built aside under a name of its own, so a start that was cut short leaves no half cluster.
        for abandoned in self._home.glob("draft-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        draft = self._home / f"draft-{os.getpid()}"
        password = self._home / "password"
        write_private(password, self._folder.secret(SUPERUSER))
        try:
            if self._account:
                os.chown(password, *self._account)
            status, output = await errands.run(
                [
                    str(postgres.with_name("initdb")),
                    f"--pgdata={self._seen_by_server(draft)}",
                    f"--username={SUPERUSER}",
                    f"--pwfile={self._seen_by_server(password)}",
                    "--auth=scram-sha-256",
                    "--encoding=UTF8",
                    "--no-locale",
                    "--data-checksums",
                ],
                env=server_environment(),
                stderr=subprocess.STDOUT,
                **self._options(),
            )
        finally:
            password.unlink()
        if status != 0:
            raise Failure(f"PostgreSQL could not make {self._data}:\n{output}")
        with (draft / "postgresql.conf").open("a") as configuration:
            configuration.write(_DEFAULTS)
        draft.rename(self._data)
        sync_folder(self._home)
        sync_folder(self._folder.path)

    def program(self, postgres: Path, port: int) -> Program:
        settings = [f"--{name}={value}" for name, value in _SETTINGS.items()]
        return Program(
            name="postgres",
            argv=[str(postgres), "-D", self._seen_by_server(self._data), f"-p{port}", *settings],
            env=server_environment(),
            is_ready=self._is_ready,
            stop_signal=signal.SIGINT,  # SIGTERM would wait for every client to leave
            before_start=self._clear_false_lock,
            options=self._options(),
        )

    def _hand_over(self) -> Account:
        """Root runs the server as the cluster's owner, and gives its own clusters to nobody."""
        info = self._home.stat()
        if info.st_uid != 0:
            return Account(info.st_uid, info.st_gid)
        if not Path("/proc/self/fd").is_dir():
            raise Failure("PostgreSQL does not run as root. Run Kermesse as an ordinary user.")
        nobody = Account.nobody()
        for path in [*self._home.rglob("*"), self._home]:
            os.chown(path, *nobody, follow_symlinks=False)
        return nobody

    def _seen_by_server(self, path: Path) -> str:
        # The folders above ours may be closed to the server's account, as /root is. A descriptor
        # that it inherits leads straight in, and nobody's permissions have to change.
        if self._account:
            return f"/proc/self/fd/{self._door}/{path.name}"
        return str(path)

    def _options(self) -> dict[str, Any]:
        if not self._account:
            return {"cwd": "/"}
        uid, gid = self._account
        return {"cwd": "/", "user": uid, "group": gid, "extra_groups": [], "pass_fds": [self._door]}

    def _lock_lines(self) -> list[str]:
        try:
            return (self._data / "postmaster.pid").read_text(errors="replace").splitlines()
        except FileNotFoundError:
            return []

    async def _is_ready(self, pid: int) -> bool:
        lines = self._lock_lines()
        return len(lines) >= 8 and lines[0] == str(pid) and lines[7].strip() == "ready"

    def _clear_false_lock(self) -> None:
        """PostgreSQL takes a zombie, or a stranger with its old id, for a running server."""
        lock = self._data / "postmaster.pid"
        if lock.exists() and not self._in_use():
            lock.unlink(missing_ok=True)

    def _in_use(self) -> bool:
        data = str(self._data.resolve())
        owner = self._data.stat().st_uid
        for process in psutil.process_iter():
            with suppress(psutil.NoSuchProcess):
                try:
                    is_server = process.name().startswith("post") and process.uids().real == owner
                    if is_server and process.cwd() == data:
                        return True
                except psutil.AccessDenied:
                    return True  # when in doubt, PostgreSQL decides
        return False
