"""Runs npm or buf, fetching it if the machine has none: `python -m tools.programs npm test`."""

import os
import subprocess
import sys

from tools.stamps import ROOT

# A build runs before the project is installed.
sys.path.insert(0, str(ROOT / "cli"))

from kermesse_cli.errors import Failure
from kermesse_cli.programs import catalogue, finder

_PROGRAMS = {"npm": (catalogue.NODE, ROOT / "web"), "buf": (catalogue.BUF, ROOT)}


def run(name: str, *arguments: str) -> None:
    wanted, folder = _PROGRAMS[name]
    try:
        executable = finder.find(wanted)
    except Failure as failure:
        sys.exit(str(failure))
    path = [executable.parent, executable.resolve().parent, *os.get_exec_path()]
    environment = os.environ | {"PATH": os.pathsep.join(map(str, path))}
    if subprocess.run([name, *arguments], cwd=folder, env=environment).returncode != 0:
        sys.exit(f"`{name} {' '.join(arguments)}` failed in {folder}")


if __name__ == "__main__":
    run(*sys.argv[1:])
