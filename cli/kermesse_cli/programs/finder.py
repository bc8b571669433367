"""Takes a program from its setting, else from the machine, else from a package."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from kermesse_cli.errors import Failure
from kermesse_cli.programs import cache, conda, debian
from kermesse_cli.programs.accounts import Account

Version = tuple[int, ...]

_SYSTEM_CACHE = Path("/var/cache/kermesse")


@dataclass(frozen=True)
class Wanted:
    title: str
    setting: str
    executables: tuple[str, ...]
    oldest: Version
    conda_spec: str | None
    folder: str  # in the cache
    advice: str
    below: Version | None = None
    # Files that must lie beside the executable.
    companions: tuple[str, ...] = ()
    # Patterns, under / or a fetched prefix, of the folders where packages put it off PATH.
    usual_folders: tuple[str, ...] = ()
    debian_package: str | None = None
    run_as: Account | None = None
    version_arguments: tuple[str, ...] = ("--version",)


def find(wanted: Wanted) -> Path:
    """The executable, fetched if need be."""
    while not (executable := find_present(wanted)):
        cache.fill(_prefix(wanted), lambda target: _fetch(wanted, target))
    return executable


def find_present(wanted: Wanted) -> Path | None:
    """None when it has to be fetched."""
    if chosen := os.environ.get(wanted.setting):
        return _from_setting(wanted, Path(chosen).absolute())
    policy = os.environ.get("KERMESSE_FETCH") or "missing"
    if policy not in ("missing", "always", "never"):
        raise Failure(f"KERMESSE_FETCH is {policy!r}. Set it to missing, always or never.")
    if policy != "always":
        for executable in _installed(wanted):
            if not _fault(wanted, executable):
                return executable
    prefix = _prefix(wanted)
    if not cache.is_filled(prefix):
        if policy == "never":
            raise _missing(wanted, ["KERMESSE_FETCH is never"])
        return None
    patterns = ("bin", "usr/sbin", "usr/bin", *wanted.usual_folders)
    for executable in _inside(wanted, *(at for each in patterns for at in prefix.glob(each))):
        if fault := _fault(wanted, executable):
            raise _missing(wanted, [f"{executable} {fault}"])
        return executable
    raise Failure(f"{prefix} has lost its {wanted.executables[0]}. Delete that folder and retry.")


def _from_setting(wanted: Wanted, path: Path) -> Path:
    executable = next(_inside(wanted, path), path)
    if fault := _fault(wanted, executable):
        raise Failure(
            f"{wanted.setting} names {executable}, which {fault}. "
            f"Point it at {wanted.title}, or unset it to let Kermesse find or fetch one."
        )
    return executable


def _installed(wanted: Wanted) -> Iterator[Path]:
    yield from _inside(wanted, *(Path(folder).absolute() for folder in os.get_exec_path()))
    for pattern in wanted.usual_folders:
        yield from _inside(wanted, *sorted(Path("/").glob(pattern), reverse=True))


def _inside(wanted: Wanted, *folders: Path) -> Iterator[Path]:
    for folder in folders:
        for name in wanted.executables:
            if shutil.which(folder / name):
                yield folder / name


def _fault(wanted: Wanted, executable: Path) -> str | None:
    """Why this executable will not do."""
    if not shutil.which(executable):
        return "is not a program"
    for name in wanted.companions:
        if not any(shutil.which(at.with_name(name)) for at in (executable, executable.resolve())):
            return f"has no {name} beside it"
    if wanted.run_as and not wanted.run_as.can_reach(executable):
        return f"is out of the reach of user {wanted.run_as.uid}, who runs it in root's place"
    version = _version(executable, wanted.version_arguments)
    if version is None:
        return "does not tell its version"
    if version < wanted.oldest or (wanted.below and version >= wanted.below):
        return f"is version {'.'.join(map(str, version))}"
    return None


def _version(executable: Path, arguments: tuple[str, ...]) -> Version | None:
    try:
        done = subprocess.run(
            [executable, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=30
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = re.search(rb"\d+(\.\d+)*", done.stdout)
    return tuple(map(int, found[0].split(b"."))) if found and done.returncode == 0 else None


def _prefix(wanted: Wanted) -> Path:
    folder = cache.user_cache()
    if wanted.run_as:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if not wanted.run_as.can_reach(folder):
            # Root's home is closed to others, and opening it is not our decision.
            folder = _SYSTEM_CACHE
    return folder / wanted.folder


def _fetch(wanted: Wanted, prefix: Path) -> None:
    sys.stderr.write(f"Fetching {wanted.title} into {prefix}\n")
    sources: list[tuple[Callable[[str, Path], None], str]] = []
    if wanted.conda_spec:
        sources.append((conda.install, wanted.conda_spec))
    if wanted.debian_package:
        sources.append((debian.unpack, wanted.debian_package))
    reasons = []
    for fetch, package in sources:
        try:
            fetch(package, prefix)
        except cache.FetchError as error:
            reasons.append(str(error))
            shutil.rmtree(prefix, ignore_errors=True)
        else:
            if wanted.run_as:
                _open_to_all(prefix)
            return
    raise _missing(wanted, reasons)


def _open_to_all(prefix: Path) -> None:
    """Undoes a strict umask on the files that we just fetched."""
    ours = [prefix, *prefix.rglob("*")]
    if prefix.parent == _SYSTEM_CACHE:
        ours.append(_SYSTEM_CACHE)
    for path in ours:
        if not path.is_symlink():
            mode = path.stat().st_mode
            path.chmod(mode | (0o055 if mode & 0o100 else 0o044))


def _missing(wanted: Wanted, reasons: list[str]) -> Failure:
    listed = "".join(f"\n  {reason}" for reason in reasons)
    return Failure(
        f"Found no {wanted.title}, and could not fetch one:{listed}\n"
        f"{wanted.advice} Then put it on PATH, or name it in {wanted.setting}."
    )
