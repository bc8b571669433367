"""`make install`: a .venv from the lock file, with the protos and the web client built.

The machine's own Python runs this, so it uses the standard library alone.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from tools.stamps import ROOT, when_changed

VENV = ROOT / ".venv"
PYTHON = str(VENV / "bin/python")
LOCK = ROOT / "requirements.txt"
FUZZ_LOCK = ROOT / "tests/fuzz/requirements.txt"


def install() -> None:
    if not (VENV / "bin/pip").exists() and not (shutil.which("uv") and shutil.which(PYTHON)):
        _create_venv()
    when_changed(VENV / "dependencies.stamp", [LOCK], lambda: _install_dependencies(LOCK))
    _run(PYTHON, "-m", "tools.generate")
    _run(PYTHON, "-m", "tools.web")
    when_changed(
        VENV / "project.stamp",
        [ROOT / "pyproject.toml"],
        lambda: _pip("--no-deps", "--no-build-isolation", "--editable", "."),
    )
    when_changed(VENV / "warm.stamp", [LOCK], lambda: _run(PYTHON, "-m", "tools.warm"))


def install_fuzzers() -> None:
    when_changed(VENV / "fuzzers.stamp", [FUZZ_LOCK], lambda: _install_dependencies(FUZZ_LOCK))


def _create_venv() -> None:
    print(f"Creating {VENV}. The first install takes a few minutes.", flush=True)
    if subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True).returncode == 0:
        return
    if not shutil.which("uv"):
        sys.exit(f"Could not create {VENV}. On Debian or Ubuntu: `apt install python3-venv`.")
    _run("uv", "venv", "--allow-existing", "--python", sys.executable, str(VENV))


def _install_dependencies(lock: Path) -> None:
    locked = ("--no-deps", "--require-hashes", "-r")
    if not (VENV / "bin/pip").exists() or _pip_has_its_own_source():
        _pip(*locked, str(lock))
        return
    # uv is in the lock, and installs the rest several times faster.
    pin = VENV / "uv.txt"
    pin.write_text("".join(re.findall(r"(?m)^uv==.*\n(?: .*\n)*", LOCK.read_text())))
    _pip(*locked, str(pin))
    uv = [str(VENV / "bin/uv"), "pip", "install", "--quiet", "--system-certs", "--python", PYTHON]
    if subprocess.run([*uv, *locked, str(lock)], cwd=ROOT).returncode != 0:
        print("Installing with pip instead.", flush=True)
        _pip(*locked, str(lock))


def _pip_has_its_own_source() -> bool:
    """uv does not read pip's settings, and must not go round a mirror or a proxy that they name."""
    listed = subprocess.run([PYTHON, "-m", "pip", "config", "list"], capture_output=True, text=True)
    return bool(re.search(r"\.(index-url|no-index|proxy)=", listed.stdout))


def _pip(*arguments: str) -> None:
    if (VENV / "bin/pip").exists():
        quietly = ("--quiet", "--disable-pip-version-check")
        _run(PYTHON, "-m", "pip", "install", *quietly, "--no-compile", *arguments)
    else:
        _run("uv", "pip", "install", "--python", PYTHON, *arguments)


def _run(*command: str) -> None:
    if subprocess.run(command, cwd=ROOT).returncode != 0:
        sys.exit(f"`{' '.join(command)}` failed")


if __name__ == "__main__":
    install_fuzzers() if sys.argv[1:] == ["fuzzers"] else install()
