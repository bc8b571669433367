"""`make install`: a .venv from the lock file, with the protos and the web client built.

The machine's own Python runs this, so it uses the standard library alone.
"""

import shutil
import subprocess
import sys

from tools.stamps import ROOT, when_changed

VENV = ROOT / ".venv"
PYTHON = str(VENV / "bin/python")
LOCK = ROOT / "requirements.txt"


def install() -> None:
    if not (VENV / "bin/pip").exists() and not (shutil.which("uv") and shutil.which(PYTHON)):
        _create_venv()
    when_changed(
        VENV / "dependencies.stamp", [LOCK], lambda: _pip("--require-hashes", "-r", str(LOCK))
    )
    _run(PYTHON, "-m", "tools.generate")
    _run(PYTHON, "-m", "tools.web")
    when_changed(
        VENV / "project.stamp",
        [ROOT / "pyproject.toml"],
        lambda: _pip("--no-deps", "--no-build-isolation", "--editable", "."),
    )


def _create_venv() -> None:
    print(f"Creating {VENV}. The first install takes a few minutes.", flush=True)
    if subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True).returncode == 0:
        return
    if not shutil.which("uv"):
        sys.exit(f"Could not create {VENV}. On Debian or Ubuntu: `apt install python3-venv`.")
    _run("uv", "venv", "--allow-existing", "--python", sys.executable, str(VENV))


def _pip(*arguments: str) -> None:
    if (VENV / "bin/pip").exists():
        _run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments)
    else:
        _run("uv", "pip", "install", "--python", PYTHON, "--compile-bytecode", *arguments)


def _run(*command: str) -> None:
    if subprocess.run(command, cwd=ROOT).returncode != 0:
        sys.exit(f"`{' '.join(command)}` failed")


if __name__ == "__main__":
    install()
