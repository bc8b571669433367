"""The file that lists a stack's processes, for `status` and for the start after a kill."""

import os
import signal
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
import psutil

from kermesse_cli.errors import Failure
from kermesse_cli.stack.child import STOP_SECONDS, Child
from kermesse_cli.stack.folder import DataFolder, write_private
from kermesse_cli.stack.layout import Layout
from kermesse_cli.stack.servers import SERVERS


class Member(msgspec.Struct, frozen=True):
    name: str
    replica: int
    pid: int
    # Process ids are reused, so a process is ours only if this matches too.
    birth: str | None
    stop_signal: int = int(signal.SIGTERM)

    def is_alive(self) -> bool:
        return self.birth is not None and _birth(self.pid) == self.birth

    def send(self, number: int) -> None:
        if self.is_alive():
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)


class Roster(msgspec.Struct, frozen=True):
    # A copy of a data folder lists the original's processes, which are not its own.
    folder_inode: int
    supervisor: Member
    members: list[Member]
    layout: Layout


def write(folder: DataFolder, layout: Layout, children: Iterable[Child]) -> None:
    members = [
        Member(program.name, program.replica, pid, _birth(pid), int(program.stop_signal))
        for program, pid in ((child.program, child.pid) for child in children)
        if pid is not None
    ]
    supervisor = Member("up", 1, os.getpid(), _birth(os.getpid()))
    roster = Roster(folder.path.stat().st_ino, supervisor, members, layout)
    write_private(_file(folder), msgspec.json.encode(roster).decode())


def read(folder: DataFolder) -> Roster | None:
    try:
        roster = msgspec.json.decode(_file(folder).read_bytes(), type=Roster)
    except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
        return None
    except OSError as error:
        raise Failure(
            f"Cannot read {folder.path}: {error.strerror}. Run this as the user who started it."
        ) from None
    return roster if roster.folder_inode == folder.path.stat().st_ino else None


def not_running(folder: DataFolder) -> Failure:
    return Failure(
        f"Kermesse is not running on {folder.path}. Start it with `kermesse up --data DIR`."
    )


def remove(folder: DataFolder) -> None:
    _file(folder).unlink(missing_ok=True)


def ask_for(folder: DataFolder, worker: str, replicas: int) -> None:
    """`up` reads it several times a second."""
    try:
        write_private(folder.run / f"{worker}.replicas", str(replicas))
    except OSError as error:
        raise Failure(f"Cannot write in {folder.run}: {error.strerror}.") from None


def asked_for(folder: DataFolder, worker: str) -> int | None:
    try:
        return int((folder.run / f"{worker}.replicas").read_bytes())
    except (OSError, ValueError):
        return None


def leftovers(folder: DataFolder) -> list[Member]:
    """What a killed stack left running. Only the holder of the folder's lock may ask."""
    roster = read(folder)
    return [member for member in roster.members if member.is_alive()] if roster else []


def end(members: list[Member]) -> None:
    services = [member for member in members if member.name not in SERVERS]
    servers = [member for member in members if member.name in SERVERS]
    for wave in (services, servers):
        for member in wave:
            member.send(member.stop_signal)
            member.send(signal.SIGCONT)
        _wait(wave)
        for member in wave:
            member.send(signal.SIGKILL)
        _wait(wave)


def _wait(members: list[Member]) -> None:
    deadline = time.monotonic() + STOP_SECONDS
    while any(member.is_alive() for member in members) and time.monotonic() < deadline:
        time.sleep(0.02)


def _file(folder: DataFolder) -> Path:
    return folder.run / "processes.json"


def _birth(pid: int) -> str | None:
    """When a live process started, in terms that setting the clock does not change."""
    try:
        if sys.platform == "linux":
            state, *fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
            boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
            return None if state == b"Z" else f"{boot}+{int(fields[18])}"
        process = psutil.Process(pid)
        return None if process.status() == psutil.STATUS_ZOMBIE else str(process.create_time())
    except (OSError, ValueError, psutil.Error):
        return None
