"""Unpacks a package from the machine's own apt sources, without root and without installing it."""

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from kermesse_cli.programs.cache import FetchError

_SECONDS = 600

# The hooks are cleared because they tidy the system's own cache and wake its daemons.
_CONFIGURATION = """
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
Dir::State::Lists "{scratch}/lists";
Dir::Cache "{scratch}/cache";
Acquire::Languages "none";
Acquire::Retries "1";
"""


def unpack(package: str, prefix: Path) -> None:
    if not all(shutil.which(tool) for tool in ("apt-get", "apt-cache", "dpkg-deb")):
        raise FetchError("apt: this machine does not have it")
    with tempfile.TemporaryDirectory(prefix="kermesse-apt-") as name:
        scratch = Path(name)
        # Under root, apt downloads as a user of its own, who must be able to come in.
        scratch.chmod(0o755)
        (scratch / "lists" / "partial").mkdir(parents=True)
        (scratch / "cache" / "archives" / "partial").mkdir(parents=True)
        (scratch / "apt.conf").write_text(_CONFIGURATION.format(scratch=scratch))

        # One dead source fails the update, though the others may have the package.
        _run(scratch, "apt-get", "-c", "apt.conf", "update", check=False)
        record = _run(scratch, "apt-cache", "-c", "apt.conf", "show", "--no-all-versions", package)
        _run(scratch, "apt-get", "-c", "apt.conf", "download", package)
        archive = next(scratch.glob("*.deb"))
        verify(archive, record)
        _run(scratch, "dpkg-deb", "--extract", str(archive), str(prefix))


def verify(archive: Path, record: str) -> None:
    """Compares an archive with its record in apt's signed index."""
    listed = re.search(r"^SHA256: (\w+)$", record, re.MULTILINE)
    if not listed or listed[1] != hashlib.sha256(archive.read_bytes()).hexdigest():
        raise FetchError(f"apt: {archive.name} does not have the checksum that the index lists")


def _run(folder: Path, *command: str, check: bool = True) -> str:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | {"LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise FetchError(f"apt: {command[0]} took more than {_SECONDS} seconds") from None
    if check and done.returncode != 0:
        raise FetchError(f"apt: {' '.join(done.stderr.split())}")
    return done.stdout
